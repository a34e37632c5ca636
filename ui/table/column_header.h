#pragma once

#include "tables/profile.h"
#include "ui/table/table_model.h"

#include <QHeaderView>

namespace rowan {

/// Shows each column's type, name, sort and filter and, if `profiled`, the shape of its values.
class ColumnHeader : public QHeaderView
{
    Q_OBJECT

public:
    ColumnHeader(const TableModel &model, bool profiled);

    /// What a section needs to show its name whole.
    int widthFor(int column) const;
    QSize sizeHint() const override;

signals:
    void menuRequested(int column, QPoint globalPosition);

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void paintProfile(QPainter &painter, QRect area, const ColumnProfile &profile) const;
    void profileNext();

    const TableModel &m_model;
    bool m_profiled;
    QString m_profiledFile;
    QHash<int, ColumnProfile> m_profiles;
    bool m_profiling = false;
    int m_hovered = -1;
    Jobs m_jobs;
};

} // namespace rowan

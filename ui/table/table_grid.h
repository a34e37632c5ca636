#pragma once

#include "ui/table/column_header.h"

#include <QTableView>

namespace rowan {

/// A grid over a table of any size. A click on a header sorts; Ctrl+C copies.
class TableGrid : public QTableView
{
    Q_OBJECT

public:
    /// `full` is for the table pane: profiles in the header, and row numbers.
    explicit TableGrid(bool full);

    TableModel &rows() { return m_model; }
    ColumnHeader &columnHeader() { return *m_header; }
    void sortBy(int column, bool descending);
    void copy(bool withHeader);
    /// The height that shows `count` rows with no scroll bar.
    int heightForRows(qint64 count) const;

signals:
    void failed(const rowan::Error &error);
    void done(const QString &message);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void restoreCursor();
    void fitColumns(int first, const Frame &rows, const QList<CellStyle> &styles);

    TableModel m_model;
    ColumnHeader *m_header;
    QHash<QString, int> m_widths;
    int m_cursorColumn = -1;
    Jobs m_copying;
};

} // namespace rowan

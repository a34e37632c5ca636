#pragma once

#include "ui/charts/chart_view.h"

namespace rowan {

/// A chart with its tools: reset, edit, open large, copy and save.
class ChartPanel : public QWidget
{
    Q_OBJECT

public:
    /// `sources` are the tables whose files a save must not overwrite.
    ChartPanel(const Table &result, Frame firstRows, const ChartSpec &spec, Tables sources, bool inPage);

    ChartView &view() { return *m_view; }
    /// The buttons, for the owner to place. It must give them a parent.
    QWidget *tools() const { return m_tools; }
    void save(double scale = 2);
    void copy();

signals:
    void edited(const rowan::ChartSpec &spec);
    void markClicked(const rowan::Mark &mark);
    void failed(const rowan::Error &error);
    void done(const QString &message);

private:
    void edit();
    void openLarge();

    ChartView *m_view;
    QWidget *m_tools;
    Frame m_firstRows;
    Tables m_sources;
};

} // namespace rowan

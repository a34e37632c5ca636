#pragma once

#include "base/jobs.h"
#include "ui/charts/figure.h"
#include "ui/charts/picking.h"

#include <QTimer>
#include <QWidget>

namespace rowan {

class StreetTiles;

/// A live chart of a result: hover for values, wheel or +/- to zoom, drag or arrows to pan, 0 to reset,
/// click the legend to toggle a series.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    /// Inside a scrolling page the wheel zooms only with Ctrl, and the chart picks its own height.
    ChartView(Table result, const ChartSpec &spec, bool inPage);

    const ChartSpec &spec() const { return m_spec; }
    void setSpec(const ChartSpec &spec);
    const Table &result() const { return m_result; }
    /// Null until it is loaded.
    const ChartData *data() const { return m_detail ? &*m_detail : (m_whole ? &*m_whole : nullptr); }
    const ChartLook &look() const { return m_look; }
    /// Null until it is loaded.
    const Figure *figure();

    void resetZoom();
    void setStreetMap(bool shown);

signals:
    void loaded();
    void zoomChanged(bool zoomed);
    /// Only for a mark that has a row or a span.
    void markClicked(const rowan::Mark &mark);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void invalidate();
    void fitHeight();
    void setView(QRectF view);
    void zoom(QPointF pixel, double factor);
    void pan(QPointF pixels);
    void loadDetail();

    Table m_result;
    ChartSpec m_spec;
    bool m_inPage;
    std::optional<ChartData> m_whole;
    /// The zoomed part of a reduced chart, with more of its points.
    std::optional<ChartData> m_detail;
    QString m_error;
    ChartLook m_look;
    std::optional<Figure> m_figure;
    QPixmap m_drawn;
    std::optional<QPointF> m_ring;
    QPointF m_dragFrom;
    bool m_dragged = false;
    StreetTiles *m_tiles = nullptr;
    QTimer m_settled;
    Jobs m_jobs;
};

} // namespace rowan

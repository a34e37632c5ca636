#include "ui/charts/chart_view.h"

#include "base/log.h"
#include "chart/atlas.h"
#include "ui/charts/street_tiles.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rowan {

ChartView::ChartView(Table result, const ChartSpec &spec, bool inPage)
    : m_result(std::move(result)), m_inPage(inPage)
{
    setObjectName(u"chart"_s);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 240);
    m_settled.setSingleShot(true);
    m_settled.setInterval(std::chrono::milliseconds(120));
    connect(&m_settled, &QTimer::timeout, this, &ChartView::loadDetail);
    setSpec(spec);
}

void ChartView::setSpec(const ChartSpec &spec)
{
    m_spec = spec;
    m_settled.stop();
    setAccessibleName(spec.title.isEmpty() ? Tr::tr("Chart") : spec.title);
    m_jobs.replace(
        [result = m_result, spec](const Jobs::Context &job) {
            if (spec.type == ChartType::Map)
                atlas();
            return loadChart(result, spec, {}, job.cancel);
        },
        [this](const Result<ChartData> &chart) {
            invalidate();
            m_whole = chart ? std::optional(*chart) : std::nullopt;
            m_error = chart ? QString() : chart.error().message;
            m_look.hidden.clear();
            resetZoom();
            fitHeight();
            emit loaded();
        });
}

const Figure *ChartView::figure()
{
    if (!m_figure && data())
        m_figure.emplace(*data(), m_look, theme::colors(), QRectF(rect()));
    return m_figure ? &*m_figure : nullptr;
}

void ChartView::invalidate()
{
    m_figure.reset();
    m_drawn = {};
    m_ring.reset();
    update();
}

void ChartView::fitHeight()
{
    if (m_inPage && m_whole)
        setFixedHeight(preferredChartHeight(*m_whole, width()));
}

void ChartView::resetZoom()
{
    invalidate();
    m_look.view.reset();
    m_detail.reset();
    emit zoomChanged(false);
}

void ChartView::setStreetMap(bool shown)
{
    if (shown && !m_tiles) {
        m_tiles = new StreetTiles(this);
        connect(m_tiles, &StreetTiles::arrived, this, &ChartView::invalidate);
    }
    m_look.tiles = nullptr;
    if (shown)
        m_look.tiles = [this](int zoom, int x, int y) { return m_tiles->tile(zoom, x, y); };
    invalidate();
}

void ChartView::setView(QRectF view)
{
    invalidate();
    m_detail.reset();
    const Plot &plot = figure()->plot();
    const QRectF whole =
        plot.isMap() ? QRectF(-200, -180, 400, 360).united(plot.wholeView()) : plot.wholeView();
    if (plot.type() == ChartType::Pie || view.width() < whole.width() * 1e-7)
        return;
    if (!plot.isMap() && view.width() >= whole.width()) {
        resetZoom();
        return;
    }
    if (view.width() > whole.width() * 1.5)
        return;
    // Only points move in both directions. Bars keep their baseline, and lines their scale.
    const bool free = plot.isMap() || plot.type() == ChartType::Scatter || plot.type() == ChartType::Heatmap;
    view.moveLeft(std::max(whole.left(), std::min(view.left(), whole.right() - view.width())));
    view.moveTop(std::max(whole.top(), std::min(view.top(), whole.bottom() - view.height())));
    invalidate();
    m_look.view = free ? view : QRectF(view.left(), whole.top(), view.width(), whole.height());
    if (m_whole && m_whole->reduced)
        m_settled.start();
    emit zoomChanged(true);
}

void ChartView::zoom(QPointF pixel, double factor)
{
    if (!figure())
        return;
    const Plot &plot = figure()->plot();
    const QPointF fixed = plot.fromPixel(pixel);
    setView({fixed + (plot.view.topLeft() - fixed) / factor, plot.view.size() / factor});
}

void ChartView::pan(QPointF pixels)
{
    if (!figure())
        return;
    const Plot &plot = figure()->plot();
    setView(plot.view.translated(plot.fromPixel({}) - plot.fromPixel(pixels)));
}

void ChartView::loadDetail()
{
    if (!figure() || !m_look.view)
        return;
    const Plot &plot = figure()->plot();
    const QRectF view = plot.view;
    // A little beyond the edges, so that a line runs out of the picture.
    const QRectF window(QPointF(view.left() - view.width() / 20, plot.unscaled(view.top())),
                        QPointF(view.right() + view.width() / 20, plot.unscaled(view.bottom())));
    m_jobs.replace([result = m_result, spec = m_spec,
                    window](const Jobs::Context &job) { return loadChart(result, spec, window, job.cancel); },
                   [this, view = m_look.view](const Result<ChartData> &chart) {
                       if (succeeded(chart, "loading a chart's detail") && view == m_look.view &&
                           !chart->isEmpty()) {
                           invalidate();
                           m_detail = *chart;
                       }
                   });
}

bool ChartView::event(QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitHeight();
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange ||
        event->type() == QEvent::DevicePixelRatioChange || event->type() == QEvent::Hide)
        invalidate();
    if (event->type() == QEvent::Leave && std::exchange(m_ring, {}))
        update();
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!figure()) {
        painter.setPen(theme::colors().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_error);
        return;
    }
    if (m_drawn.isNull()) {
        if (m_tiles)
            m_tiles->dropWaiting();
        m_drawn = QPixmap(size() * devicePixelRatio());
        m_drawn.setDevicePixelRatio(devicePixelRatio());
        m_drawn.fill(theme::colors().surface);
        QPainter cached(&m_drawn);
        figure()->paint(cached);
    }
    painter.drawPixmap(0, 0, m_drawn);
    paintFocusRing(painter, *this);
    if (m_ring) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::colors().text, 1.5));
        painter.drawEllipse(*m_ring, 6, 6);
    }
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    m_dragFrom = event->position();
    m_dragged = false;
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - m_dragFrom;
    if (event->buttons() & Qt::LeftButton &&
        (m_dragged || moved.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragged = true;
        m_dragFrom = event->position();
        pan(moved);
        return;
    }
    const auto mark = figure() ? markAt(figure()->plot(), event->position()) : std::nullopt;
    const bool clickable =
        (mark && (mark->row >= 0 || mark->span)) || (figure() && figure()->legendEntryAt(event->position()));
    setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), mark ? plainToolTip(mark->text) : QString(), this);
    if (const auto ring = mark ? mark->pixel : std::nullopt; std::exchange(m_ring, ring) != ring)
        update();
}

void ChartView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_dragged || event->button() != Qt::LeftButton || !figure())
        return;
    if (const auto entry = figure()->legendEntryAt(event->position())) {
        invalidate();
        if (!m_look.hidden.remove(*entry))
            m_look.hidden.insert(*entry);
    } else if (const auto mark = markAt(figure()->plot(), event->position());
               mark && (mark->row >= 0 || mark->span)) {
        emit markClicked(*mark);
    }
}

void ChartView::wheelEvent(QWheelEvent *event)
{
    event->setAccepted(!m_inPage || event->modifiers() & Qt::ControlModifier);
    if (event->isAccepted())
        zoom(event->position(), std::pow(1.3, event->angleDelta().y() / 120.0));
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    const QHash<int, QPointF> moves{
        {Qt::Key_Left, {40, 0}}, {Qt::Key_Right, {-40, 0}}, {Qt::Key_Up, {0, 40}}, {Qt::Key_Down, {0, -40}}};
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus)
        zoom(rect().center(), event->key() == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    else if (event->key() == Qt::Key_0)
        resetZoom();
    else if (moves.contains(event->key()) && m_look.view)
        pan(moves[event->key()]);
    else
        QWidget::keyPressEvent(event);
}

} // namespace rowan

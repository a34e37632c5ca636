#include "ui/charts/widget_renderer.h"

#include "ui/charts/figure.h"

#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace rowan {

namespace {
constexpr int margin = 20;
constexpr int width = 760;

QSize pageSize(const ChartData &chart)
{
    return {width + 2 * margin, preferredChartHeight(chart, width) + 2 * margin};
}
} // namespace

void WidgetRenderer::paint(QPaintDevice &device, const ChartData &chart) const
{
    QPainter painter(&device);
    const QRectF page(QPointF(), pageSize(chart));
    painter.fillRect(page, Qt::white);
    Figure(chart, m_look, theme::light(), page.adjusted(margin, margin, -margin, -margin)).paint(painter);
}

QImage WidgetRenderer::image(const ChartData &chart, double scale) const
{
    QImage image(pageSize(chart) * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    image.setDevicePixelRatio(scale);
    paint(image, chart);
    // So that a word processor pastes it at its natural size.
    const int dotsPerMeter = qRound(96 * scale / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    return image;
}

Result<> WidgetRenderer::write(QIODevice &file, const ChartData &chart, const QString &suffix,
                               double scale) const
{
    if (suffix == u"svg") {
        QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(pageSize(chart));
        svg.setViewBox(QRect(QPoint(), pageSize(chart)));
        paint(svg, chart);
    } else if (suffix == u"pdf") {
        QPdfWriter pdf(&file);
        pdf.setResolution(96);
        pdf.setPageSize(
            QPageSize(QSizeF(pageSize(chart)) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paint(pdf, chart);
    } else if (!image(chart, scale).save(&file, "PNG")) {
        return fail(Tr::tr("There is nothing to draw."));
    }
    return {};
}

} // namespace rowan

#pragma once

#include "report/chart_renderer.h"
#include "ui/charts/plot.h"

namespace rowan {

/// Draws charts for files and the clipboard, always in the light colours that a page has.
class WidgetRenderer : public ChartRenderer
{
public:
    explicit WidgetRenderer(ChartLook look = {}) : m_look(std::move(look)) {}

    Result<> write(QIODevice &file, const ChartData &chart, const QString &suffix,
                   double scale) const override;
    QImage image(const ChartData &chart, double scale) const override;

private:
    void paint(QPaintDevice &device, const ChartData &chart) const;

    ChartLook m_look;
};

} // namespace rowan

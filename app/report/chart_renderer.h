#pragma once

#include "chart/data.h"
#include "tables/table.h"

#include <QImage>

namespace rowan {

/// Draws charts for files. ui/charts implements it, so that exports look like the window; call it on the GUI
/// thread.
class ChartRenderer
{
public:
    virtual ~ChartRenderer() = default;

    /// `suffix` is one of suffixes(), and `scale` a PNG's pixels for each point.
    virtual Result<> write(QIODevice &file, const ChartData &chart, const QString &suffix,
                           double scale) const = 0;
    virtual QImage image(const ChartData &chart, double scale) const = 0;
    /// In the format that the path's suffix names.
    Result<> save(const ChartData &chart, const QString &path, const Tables &sources, double scale) const;
    static QStringList suffixes() { return {u"png"_s, u"svg"_s, u"pdf"_s}; }
};

/// ChartRenderer::image(), callable from the thread that an export runs on.
using DrawChart = std::function<Result<QImage>(const ChartData &, double scale)>;

} // namespace rowan

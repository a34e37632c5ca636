#pragma once

#include "chart/data.h"

namespace rowan {

/// Draws charts into files. ui/charts implements it, so that exports look like the window; call it on the GUI
/// thread.
class ChartRenderer
{
public:
    virtual ~ChartRenderer() = default;

    /// The format is the path's suffix, one of suffixes(). `scale` is a PNG's pixels for each point.
    virtual Result<> save(const ChartData &chart, const QString &path, double scale) const = 0;
    static QStringList suffixes() { return {u"png"_s, u"svg"_s, u"pdf"_s}; }
};

} // namespace rowan

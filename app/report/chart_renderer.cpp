#include "report/chart_renderer.h"

#include "report/table_export.h"

namespace rowan {

Result<> ChartRenderer::save(const ChartData &chart, const QString &path, const Tables &sources,
                             double scale) const
{
    const QString suffix = TRY(suffixAmong(path, suffixes()));
    return saveExport(path, sources, [&](QIODevice &file) { return write(file, chart, suffix, scale); });
}

} // namespace rowan

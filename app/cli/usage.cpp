#include "cli/commands.h"
#include "cli/output.h"
#include "llm/ledger.h"

namespace rowan::cli {

Result<ExitCode> usage(const Call &call, const Program &)
{
    if (call.json) {
        TRY(ledger::report(printBytes));
        return Done;
    }
    const ledger::Overview overview = TRY(ledger::overview());
    QList<QStringList> lines{ledger::headings()};
    lines << ledger::cells(Tr::tr("This month"), overview.month)
          << ledger::cells(Tr::tr("All time"), overview.lifetime);
    for (const auto &[model, totals] : overview.models)
        lines << ledger::cells(u"  "_s + model, totals);
    printColumns(lines, true);
    return Done;
}

} // namespace rowan::cli

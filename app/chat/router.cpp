#include "chat/router.h"

#include "chart/fit.h"
#include "chat/typed_sql.h"
#include "import/formats/download.h"

namespace rowan {

namespace {
/// False if the line asks for more than another type of chart, or that type needs another query.
bool changeLastChart(const QString &line, Chat &chat)
{
    const auto type = requestedChartType(line);
    if (!type || chat.answers().isEmpty())
        return false;
    const AnswerId last = chat.answers().last().id;
    const AnswerPart part = chat.shown(last).outcome.parts.value(0);
    if (!part.result.isValid())
        return false;
    QList<ChartSpec> charts = part.charts.isEmpty() ? QList<ChartSpec>(1) : part.charts;
    charts[0].type = *type;
    const auto fitted = completeChart(charts[0], part.rows.head);
    if (!fitted)
        return false;
    charts[0] = *fitted;
    chat.setCharts(last, 0, charts);
    return true;
}
} // namespace

Routed routeLine(const QString &line, const std::optional<Subset> &subset, Chat &chat, Workspace &workspace)
{
    const Tables open = workspace.tables();
    if (looksLikeSql(line, open)) {
        chat.runSql(line, subset);
        return {};
    }
    if (changeLastChart(line, chat))
        return {};
    Routed routed{.needsModel = !chat.options().connection.isSet()};
    for (const QString &address : webAddressesIn(line)) {
        // An address is fetched unasked only when there is nothing else to ask about.
        if (open.isEmpty())
            workspace.open(Source::at(address));
        else if (!std::ranges::contains(open, address, &Table::location))
            routed.addressesToOffer << address;
    }
    if (!routed.needsModel)
        chat.ask(line, subset);
    return routed;
}

} // namespace rowan

#include "agent/question_tables.h"

namespace rowan {

using namespace std::chrono_literals;

namespace {
Result<Tables> narrowedTo(const Subset &subset, Tables tables, const Cancel &cancel)
{
    // The file may have been read again since the filter was set.
    const auto table = std::ranges::find(tables, subset.table, &Table::name);
    if (table == tables.end() || table->columns != subset.columns)
        return fail(Tr::tr("The filtered table has changed or was closed."),
                    Tr::tr("Set the filter and ask again."));
    *table = TRY(withRowsOf(*table, u"FROM %1 WHERE %2"_s.arg(table->scan(), subset.condition), cancel));
    return tables;
}

Result<Tables> allowedOf(Tables tables, const Question &question, const Cancel &cancel)
{
    if (tables.isEmpty())
        return fail(Tr::tr("No table is open."), Tr::tr("Drop a file on the window, or choose File > Open."));
    if (question.subset)
        tables = TRY(narrowedTo(*question.subset, tables, cancel));
    if (question.kind == Question::Kind::Run)
        return tables;
    const bool asksAboutHidden = question.subset && findTable(tables, question.subset->table)->hidden;
    if (asksAboutHidden || withoutHidden(tables).isEmpty())
        return fail(Tr::tr("That is about a hidden sheet, which is kept from the model."),
                    Tr::tr("Choose “Use it in questions” above the table, or add --hidden-sheets."));
    return withoutHidden(tables);
}
} // namespace

Result<QuestionTables> awaitTables(const Request &request, bool mayBeEarly,
                                   const std::function<void()> &onWait, const Cancel &cancel)
{
    const auto isReadWithin = [&request](std::chrono::milliseconds wait) {
        return request.tables.wait_for(wait) == std::future_status::ready;
    };
    // The whole file describes the columns better, and is worth a moment's wait.
    if (mayBeEarly && !withoutHidden(request.early).isEmpty() && !request.question.subset &&
        !isReadWithin(100ms))
        return QuestionTables{withoutHidden(request.early), true};
    if (!isReadWithin(0ms))
        onWait();
    while (!isReadWithin(5ms)) {
        if (cancel.requested())
            return stopped();
    }
    return QuestionTables{TRY(allowedOf(TRY(request.tables.get()), request.question, cancel))};
}

} // namespace rowan

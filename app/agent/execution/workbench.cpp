#include "agent/execution/workbench.h"

#include "answer/result_columns.h"
#include "engine/engine.h"
#include "engine/plain_columns.h"

namespace rowan {

namespace {
constexpr qint64 headRows = 1000;
constexpr qint64 headCells = 50'000;
constexpr qint64 tailRows = 20;

/// Python wrote this file, so nothing about it is taken on trust.
Result<> checkPlain(const Table &result)
{
    const auto database = TRY(engine::database());
    const Result<PlainColumns> plain = plainColumns(*database, u"FROM "_s + result.scan());
    if (!plain || plain->changed)
        return fail(Tr::tr("The code left no result."));
    return {};
}
} // namespace

Result<SlotRows> slotRowsOf(const Table &result, const Cancel &cancel)
{
    const qint64 count = std::clamp<qint64>(headCells / result.columns.size(), tailRows, headRows);
    SlotRows rows{TRY(readRows(result, 0, count, cancel)), {}, result.rowCount};
    if (result.rowCount > count)
        rows.tail = TRY(readRows(result, result.rowCount - tailRows, tailRows, cancel)).rows;
    return rows;
}

void Workbench::prepare(const Tables &tables, const RunLimits &limits, bool warmPython)
{
    m_tables = tables;
    m_limits = limits;
    m_engines.prepare(tables, limits);
    if (const QList<TableFile> files = m_engines.files(); warmPython && !files.isEmpty())
        m_python.prepare(files, limits);
}

Result<AnswerPart> Workbench::execute(const StepPart &written, const Cancel &cancel,
                                      const QueryEngine::Progress &progress)
{
    const Table target{.folder = TRY(Folder::temporary()), .stem = u"result"_s};
    AnswerPart part{.written = written, .code = written.code};
    ResultLineage lineage;
    if (written.language == Language::Sql) {
        QueryEngine *place = TRY(m_engines.forQuery(written.code));
        const QueryRun run = TRY(place->run(written.code, target.file(), progress, cancel));
        part.tree = run.tree;
        lineage = {.tree = run.tree.is_null() ? run.likeTree : run.tree, .durations = run.durations};
        part.probeable = place->holdsRows();
    } else {
        TRY(m_engines.admitPython(written.code));
        m_python.prepare(m_engines.files(), m_limits);
        const PythonOutput output = TRY(m_python.run(written.code, target.file(), cancel));
        part.printed = output.printed;
        part.images = output.images;
        part.readsData = output.readsData;
        part.observed = output.observed;
        lineage = {.expressions = output.expressions, .durations = output.durations};
        if (!output.hasResult)
            return part;
        TRY(checkPlain(target));
    }
    part.result = TRY(tableAt(target.folder, target.stem));
    describeResultColumns(part, lineage, m_tables);
    part.rows = TRY(slotRowsOf(part.result, cancel));
    return part;
}

Result<Table> Workbench::derive(const QString &sql, const Cancel &cancel)
{
    const Table target{.folder = TRY(Folder::temporary()), .stem = u"derived"_s};
    TRY(m_engines.local().run(sql, target.file(), {}, cancel));
    return tableAt(target.folder, target.stem);
}

} // namespace rowan

#include "import/text/aside_log.h"

#include "tables/receipt_text.h"

namespace rowan {

namespace {
constexpr qsizetype linesInSummary = 8;
constexpr qint64 batchRows = 2048;
constexpr size_t keptBytes = 4000;
} // namespace

void AsideLog::addRow(SetAside::Reason reason, const Row &row)
{
    auto entry = std::ranges::find(m_summary, reason, &SetAside::reason);
    if (entry == m_summary.end())
        entry = m_summary.insert(m_summary.end(), {reason});
    ++entry->count;
    if (entry->lines.size() < linesInSummary)
        entry->lines.append(row.line);
    append(reason, row.line, {}, row.shown());
}

void AsideLog::addCell(qint64 line, const QString &column, std::string_view text)
{
    append(SetAside::Reason::Unreadable, line, column.toStdString(), text);
}

void AsideLog::append(SetAside::Reason reason, qint64 line, std::string_view column, std::string_view text)
{
    if (m_batches.empty() || m_batches.back()[0].size() == batchRows) {
        const ColumnBuffer words(ColumnType::Text);
        m_batches.push_back({ColumnBuffer(ColumnType::Integer), words, words, words});
    }

    ColumnBatch &batch = m_batches.back();
    batch[0].appendInteger(line);
    batch[1].appendText(reasonName(reason));
    batch[2].appendText(column);
    batch[3].appendText(text.size() <= keptBytes
                            ? text
                            : std::string_view(fromUtf8(text.substr(0, keptBytes)).toStdString() + "…"));
}

Result<> AsideLog::save(const Database &database, const QString &path, const Cancel &cancel)
{
    if (m_batches.empty())
        return {};
    size_t next = 0;
    const BatchSource source = [&]() -> Result<ColumnBatch> {
        return next < m_batches.size() ? std::move(m_batches[next++]) : ColumnBatch();
    };
    return writeParquet(database,
                        {{u"line"_s, ColumnType::Integer}, {u"reason"_s}, {u"column"_s}, {u"text"_s}}, source,
                        path, 200, cancel);
}

} // namespace rowan

#include "servers/trino/result_spool.h"

#include "base/format.h"
#include "engine/engine.h"
#include "engine/parquet_writer.h"
#include "engine/plain_columns.h"
#include "platform/files.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan::trino {

namespace {
/// A cell's text as a value of one of Rowan's plain types. Nested values stay JSON text.
QString typed(QString cell, const QString &type)
{
    static const QRegularExpression same(
        uR"(^(boolean|tinyint|smallint|integer|bigint|real|double|date|decimal\(\d+, ?\d+\))$)"_s);
    static const QRegularExpression moment(uR"(^(timestamp|time)(\(\d+\))?( with time zone)?$)"_s);
    const QRegularExpressionMatch match = moment.match(type);
    // Trino writes a plus before a year past 9999, which DuckDB does not take.
    if (type == u"date" || match.captured(1) == u"timestamp")
        cell = u"ltrim(%1, '+')"_s.arg(cell);
    if (type.contains(same))
        return cell + u"::"_s + type;
    // DuckDB takes no space before an offset.
    if (match.captured(1) == u"timestamp" && match.hasCaptured(3))
        return u"replace(replace(%1, ' +', '+'), ' -', '-')::TIMESTAMPTZ::TIMESTAMP"_s.arg(cell);
    return match.hasMatch() && !match.hasCaptured(3) ? cell + u"::"_s + match.captured(1) : cell;
}
} // namespace

Result<> ResultSpool::add(const Json &page)
{
    if (!m_folder) {
        m_folder = TRY(Folder::temporary());
        m_file.setFileName(m_folder->file(u"rows.jsonl"_s));
        if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            return cannotWrite(m_file.fileName(), m_file.errorString());
    }
    if (m_names.isEmpty()) {
        for (const Json &column : member(page, "columns")) {
            m_names << textAt(column, "name");
            m_types << textAt(column, "type");
        }
    }
    QByteArray lines;
    for (const Json &row : member(page, "data")) {
        lines += toBytes(row) + '\n';
        ++m_rows;
    }
    if (m_rows > mostRows || m_file.pos() + lines.size() > mostBytes)
        return fail(
            Tr::tr(
                "The result is past the limit of %1 rows or %2 for what is fetched from a server. Aggregate or filter it there.")
                .arg(formatCount(mostRows), formatBytes(mostBytes)),
            {}, Error::Kind::Limit);
    if (!writeWhole(m_file, lines))
        return cannotWrite(m_file.fileName(), m_file.errorString());
    return {};
}

Result<> ResultSpool::save(const QString &destination, const Cancel &cancel)
{
    if (m_names.isEmpty())
        return fail(Tr::tr("The server sent no result."), Tr::tr("Try again."), Error::Kind::Server);
    m_file.close();
    QStringList items;
    for (const QString &name : distinctColumnNames(m_names))
        items << typed(u"cells[%1]"_s.arg(items.size() + 1), m_types[items.size()]) + u" AS "_s +
                     quoteName(name);
    const QString rows =
        u"read_json(%1, format = 'newline_delimited', records = false, columns = {cells: 'VARCHAR[]'}, hive_partitioning = false)"_s
            .arg(quoteText(parquetPattern(m_file.fileName())));
    TRY(engine::query(copyToParquet(u"SELECT %1 FROM %2"_s.arg(items.join(u','), rows), destination,
                                    m_file.size() / std::max<qint64>(m_rows, 1)),
                      cancel));
    return {};
}

} // namespace rowan::trino

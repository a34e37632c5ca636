#include "report/table_export.h"

#include "base/format.h"
#include "base/invariant.h"
#include "engine/engine.h"
#include "platform/files.h"
#include "report/table_files.h"
#include "sql/quoting.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rowan {

namespace {
/// Text that a spreadsheet would evaluate. A signed number is harmless, and so is a lone dash.
constexpr QStringView formula = uR"(^\s*(?:[=@]|[-+][^\s]*\s*[^-+0-9.,\s]|[-+][0-9.,\s]+[-+])|^[\t\r])";

/// SQL for a column's cells as a spreadsheet should read them from text.
QString spreadsheetValue(const Column &column)
{
    QString name = quoteName(column.name);
    const Meaning &meaning = column.meaning;
    if (column.type == ColumnType::Text)
        return u"if(regexp_matches(%1, %2), '''' || %1, %1)"_s.arg(name, quoteText(formula.toString()));
    if (meaning.kind == Meaning::Kind::Duration && column.isNumber())
        return u"if(%1 < 0, '-', '') || to_microseconds(round(abs(%1) * 1e6)::BIGINT)"_s.arg(name);
    if (column.type != ColumnType::Decimal || (column.exactPlaces > 0 && column.exactPlaces <= 2))
        return name;
    // As a double, an exact decimal loses the zeros that only pad it.
    if (column.exactPlaces > 0)
        return u"if(abs(%1) < 1e11, %1::DOUBLE::VARCHAR, %1::VARCHAR)"_s.arg(name);
    if (!meaning.computed)
        return name;
    return meaning.places >= 0
               ? u"round(%1, %2) + 0"_s.arg(name, QString::number(meaning.places))
               : u"if(abs(%1) < 1e10, printf('%.12g', %1)::DOUBLE, %1)"_s.replace(u"%1"_s, name);
}

QString spreadsheetColumns(const Table &table)
{
    QStringList items;
    for (const Column &column : table.columns)
        items << spreadsheetValue(column) + u" AS "_s + quoteName(asSpreadsheetText(column.name));
    return items.join(u',');
}

QString jsonColumns(const Table &table)
{
    // JSON has no NaN.
    QStringList items;
    for (const Column &column : table.columns)
        items << (column.type == ColumnType::Decimal ? u"if(isfinite(%1), %1, NULL) AS %1"_s : u"%1"_s)
                     .arg(quoteName(column.name));
    return items.join(u',');
}

bool holdsSeveral(const QString &suffix)
{
    return suffix == u"xlsx" || suffix == u"sqlite" || suffix == u"db";
}

QString clipboardCell(const QVariant &cell, const Meaning &meaning)
{
    if (meaning.kind == Meaning::Kind::Duration && !cell.isNull() && cell.typeId() != QMetaType::QString)
        return formatDuration(cell.toDouble(), Meaning::Clock::Full);
    if (cell.typeId() == QMetaType::Double)
        return exactText(meaning.computed ? withoutNoise(cell.toDouble(), meaning) : cell)
            .replace(u"."_s, QLocale().decimalPoint());
    return cell.typeId() == QMetaType::QString ? asSpreadsheetText(cell.toString()) : exactText(cell);
}

Result<> writeText(const Table &table, const QString &suffix, const QString &path, const Cancel &cancel)
{
    const bool json = suffix == u"json";
    const QString options =
        json ? u"FORMAT json, ARRAY true"_s
             : u"FORMAT csv, HEADER true, DELIMITER '%1'"_s.arg(suffix == u"tsv" ? u'\t' : u',');
    TRY(engine::query(
        u"COPY (SELECT %1 FROM %2) TO %3 (%4)"_s.arg(json ? jsonColumns(table) : spreadsheetColumns(table),
                                                     table.scan(), quoteText(path), options),
        cancel));
    return {};
}
} // namespace

QStringList tableExportSuffixes()
{
    return {u"csv"_s, u"xlsx"_s, u"tsv"_s, u"json"_s, u"parquet"_s, u"sqlite"_s, u"db"_s};
}

Result<QString> suffixAmong(const QString &path, const QStringList &suffixes)
{
    QString suffix = QFileInfo(path).suffix().toLower();
    if (suffixes.contains(suffix))
        return suffix;
    return fail(Tr::tr("It cannot be saved as “%1”.").arg(QFileInfo(path).fileName()),
                Tr::tr("End the name with one of: %1.").arg(suffixes.join(u", ")));
}

WriteContent writeTables(const Tables &tables, const QString &suffix, bool forSpreadsheet,
                         const Cancel &cancel)
{
    ROWAN_ASSERT(tables.size() == 1 || holdsSeveral(suffix));
    if (suffix == u"parquet")
        return writeCopy(tables.first().file(), {}, cancel);
    return [=](QIODevice &file) -> Result<> {
        // The libraries that write these formats want a path.
        const Folder::Ptr work = TRY(Folder::temporary());
        const QString written = work->file(u"export"_s);
        if (suffix == u"xlsx")
            TRY(writeWorkbook(tables, written, *work, cancel));
        else if (holdsSeveral(suffix))
            TRY(writeSqlite(tables, written, cancel));
        else
            TRY(writeText(tables.first(), suffix, written, cancel));
        const bool marked = forSpreadsheet && (suffix == u"csv" || suffix == u"tsv");
        return writeCopy(written, marked ? "\xef\xbb\xbf" : "", cancel)(file);
    };
}

Result<> exportTables(const Tables &tables, const QString &path, const Tables &sources, const Cancel &cancel)
{
    const QString suffix = TRY(suffixAmong(path, tableExportSuffixes()));
    if (holdsSeveral(suffix))
        return saveExport(path, sources, writeTables(tables, suffix, true, cancel));
    NumberedFiles files(path, sources);
    for (const Table &table : tables)
        TRY(files.add(writeTables({table}, suffix, true, cancel)));
    return files.commit();
}

QString asSpreadsheetText(const QString &cell)
{
    static const QRegularExpression pattern(formula.toString());
    return cell.contains(pattern) ? u'\'' + cell : cell;
}

QString htmlTable(const QList<Column> &columns, const QList<QStringList> &rows, bool withHeader)
{
    const auto line = [&columns](const QStringList &cells, const QString &tag) {
        QString html = u"<tr>"_s;
        for (const auto &[column, cell] : std::views::zip(columns, cells)) {
            // The text format as LibreOffice and as Excel spell it.
            const QString asText = column.type == ColumnType::Text
                                       ? uR"( sdnum="1033;0;@" style="mso-number-format:'\@'")"_s
                                       : QString();
            html += uR"(<%1 align="%2"%3>%4</%1>)"_s.arg(tag, column.isNumber() ? u"right"_s : u"left"_s,
                                                         asText, cell.toHtmlEscaped().replace(u'\n', u' '));
        }
        return html + u"</tr>\n"_s;
    };
    QString html =
        u"<table>"_s + (withHeader ? u"<thead>%1</thead>"_s.arg(line(namesOf(columns), u"th"_s)) : QString());
    for (const QStringList &row : rows)
        html += line(row, u"td"_s);
    return html + u"</table>"_s;
}

QString toClipboardHtml(const Frame &frame, bool withHeader)
{
    QList<Column> columns = frame.columns;
    for (Column &column : columns)
        column.name = asSpreadsheetText(column.name);
    QList<QStringList> rows;
    for (const QVariantList &row : frame.rows)
        std::ranges::transform(row, columns, std::back_inserter(rows.emplace_back()), clipboardCell, {},
                               &Column::meaning);
    return u"<meta charset=\"utf-8\">"_s + htmlTable(columns, rows, withHeader);
}

QString toClipboardText(const Frame &frame, bool withHeader)
{
    static const QRegularExpression needsQuotes(u"[\t\n\r\"]"_s);
    const auto field = [](const QVariant &cell, const Column &column) {
        const QString text = clipboardCell(cell, column.meaning);
        return text.contains(needsQuotes) ? u'"' + QString(text).replace(u'"', u"\"\""_s) + u'"' : text;
    };
    QList<QVariantList> rows = frame.rows;
    if (withHeader)
        rows.prepend(QVariant(namesOf(frame.columns)).toList());
    QStringList lines;
    for (const QVariantList &row : std::as_const(rows)) {
        QStringList fields;
        std::ranges::transform(row, frame.columns, std::back_inserter(fields), field);
        lines << fields.join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace rowan

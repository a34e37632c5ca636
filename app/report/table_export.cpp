#include "report/table_export.h"

#include "base/files.h"
#include "base/format.h"
#include "engine/engine.h"
#include "engine/sql_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace rowan {

namespace {
/// Text that a spreadsheet would evaluate. A signed number is harmless, and so is a lone dash.
constexpr QStringView formula = uR"(^\s*(?:[=@]|[-+][^\s]*\s*[^-+0-9.,\s]|[-+][0-9.,\s]+[-+])|^[\t\r])";

QString asText(const QString &cell)
{
    static const QRegularExpression pattern(formula.toString());
    return cell.contains(pattern) ? u'\'' + cell : cell;
}

QString spreadsheetColumns(const Table &table)
{
    QStringList items;
    for (const Column &column : table.columns) {
        const QString name = quoteName(column.name);
        const QString value =
            column.type == ColumnType::Text
                ? u"if(regexp_matches(%1, %2), '''' || %1, %1)"_s.arg(name, quoteText(formula.toString()))
                : name;
        items << value + u" AS "_s + quoteName(asText(column.name));
    }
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

Result<> copyInto(const QString &path, const QString &source, QByteArrayView prefix, const Cancel &cancel)
{
    QFile rows(source);
    if (!rows.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Could not open %1: %2.").arg(source, rows.errorString()));
    return saveFile(path, [&](QIODevice &file) -> Result<> {
        file.write(prefix.data(), prefix.size());
        while (!rows.atEnd() && !cancel.requested() && file.write(rows.read(4'000'000)) > 0) {
        }
        return cancel.requested() ? Result<>(stopped()) : Result<>();
    });
}
} // namespace

QStringList tableExportSuffixes()
{
    return {u"csv"_s, u"tsv"_s, u"json"_s, u"parquet"_s};
}

Result<> exportTable(const Table &table, const QString &path, bool forSpreadsheet, const Cancel &cancel)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!tableExportSuffixes().contains(suffix))
        return fail(Tr::tr("A table cannot be saved as “%1”.").arg(QFileInfo(path).fileName()),
                    Tr::tr("End the name with one of: %1.").arg(tableExportSuffixes().join(u", ")));
    if (suffix == u"parquet")
        return copyInto(path, table.file(), {}, cancel);
    const bool json = suffix == u"json";
    const Folder::Ptr folder = TRY(Folder::temporary());
    const QString written = folder->file(u"export"_s);
    const QString options =
        json ? u"FORMAT json, ARRAY true"_s
             : u"FORMAT csv, HEADER true, DELIMITER '%1'"_s.arg(suffix == u"tsv" ? u'\t' : u',');
    TRY(engine::query(
        u"COPY (SELECT %1 FROM %2) TO %3 (%4)"_s.arg(json ? jsonColumns(table) : spreadsheetColumns(table),
                                                     table.scan(), quoteText(written), options),
        cancel));
    return copyInto(path, written, forSpreadsheet && !json ? "\xef\xbb\xbf" : "", cancel);
}

Result<> refuseSources(const QString &path, const Tables &tables)
{
    for (const Table &table : tables) {
        for (const QString &source : QStringList{table.location} + table.stackedFrom) {
            std::error_code unused;
            if (std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                            QFileInfo(source).filesystemFilePath(), unused))
                return fail(Tr::tr("%1 is an open source file, and Rowan never changes those.").arg(path),
                            Tr::tr("Choose another name."));
        }
    }
    return {};
}

QString toClipboardText(const Frame &frame, bool withHeader)
{
    static const QRegularExpression needsQuotes(u"[\t\n\r\"]"_s);
    const auto field = [](const QVariant &cell) {
        if (cell.typeId() == QMetaType::Double)
            return exactText(cell).replace(u"."_s, QLocale().decimalPoint());
        const QString text = cell.typeId() == QMetaType::QString ? asText(cell.toString()) : exactText(cell);
        return text.contains(needsQuotes) ? u'"' + QString(text).replace(u'"', u"\"\""_s) + u'"' : text;
    };
    QList<QVariantList> rows = frame.rows;
    if (withHeader)
        rows.prepend(QVariant(namesOf(frame.columns)).toList());
    QStringList lines;
    for (const QVariantList &row : std::as_const(rows)) {
        QStringList fields;
        std::ranges::transform(row, std::back_inserter(fields), field);
        lines << fields.join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace rowan

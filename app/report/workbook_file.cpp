// Office Open XML. The engine writes the rows' XML, on every core, and libzip packs it.
#include "base/format.h"
#include "engine/engine.h"
#include "platform/files.h"
#include "report/table_files.h"
#include "report/workbook_styles.h"
#include "sql/quoting.h"

#include <QRegularExpression>

#include <zip.h>

namespace rowan {

namespace {
constexpr qint64 sheetRows = 1'048'575;
constexpr qsizetype sheetColumns = 16'384;
constexpr qint64 cellCharacters = 32'767;
constexpr QStringView schemas = u"http://schemas.openxmlformats.org";

QString document(const QString &root, const QString &space, const QString &content)
{
    return uR"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><%1 xmlns="%2/%3">%4</%1>)"_s.arg(
        root, schemas, space, content);
}

QString spreadsheetDocument(const QString &root, const QString &content)
{
    return document(root, u"spreadsheetml/2006/main"_s, content);
}

QString relationship(const QString &id, const QString &type, const QString &target)
{
    return uR"(<Relationship Id="%1" Type="%2/officeDocument/2006/relationships/%3" Target="%4"/>)"_s.arg(
        id, schemas, type, target);
}

QString contentType(const QString &part, const QString &type)
{
    return uR"(<Override PartName="/xl/%1" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)"_s
        .arg(part, type);
}

/// SQL for a cell that holds this expression as text, which is never a formula.
QString textCell(const QString &value, int style = 0)
{
    // XML cannot hold control characters, so Excel writes them as _x0001_, and a "_" before such a run
    // likewise.
    const QString escaped =
        uR"(array_to_string([CASE WHEN c = '_' OR unicode(c) NOT BETWEEN 32 AND 65533 AND unicode(c) < 65536 )"
        R"(THEN printf('_x%04X_', unicode(c)) ELSE c END FOR c IN regexp_extract_all(VALUE, '(?s).')], ''))"_s;
    QString safe =
        uR"(if(regexp_matches(VALUE, '[\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}]|_x[0-9A-Fa-f]{4}_'), )"_s +
        escaped + u", VALUE)"_s;
    return uR"(concat('<c t="inlineStr"%1><is><t xml:space="preserve">', replace(replace(replace(%2, '&', '&amp;'), '<', '&lt;'), '>', '&gt;'), '</t></is></c>'))"_s
        .arg(style == 0 ? QString() : u" s=\"%1\""_s.arg(style), safe.replace(u"VALUE"_s, value));
}

QString cellOf(const Column &column, WorkbookStyles &styles)
{
    const QString name = quoteName(column.name);
    const QString asText = uR"(concat('<c t="inlineStr"><is><t>', %1, '</t></is></c>'))"_s.arg(name);
    const auto number = [&](const QString &fits, const QString &value, const QString &attribute = {}) {
        return u"if(%1, concat('<c%2><v>', %3, '</v></c>'), %4)"_s.arg(fits, attribute, value, asText);
    };
    const int style = styles.styleFor(column);
    const QString styled = style == 0 ? QString() : u" s=\"%1\""_s.arg(style);
    QString cell;
    if (column.type == ColumnType::Text)
        cell = textCell(name);
    else if (column.type == ColumnType::Boolean)
        cell = number(u"true"_s, name + u"::INTEGER"_s, u" t=\"b\""_s);
    else if (column.type == ColumnType::Integer)
        cell = number(u"abs(%1::DOUBLE) < 1e15"_s.arg(name), spreadsheetNumber(column), styled);
    else if (column.type == ColumnType::Decimal)
        cell = number(u"isfinite(%1::DOUBLE)"_s.arg(name), spreadsheetNumber(column), styled);
    else if (column.type == ColumnType::Time)
        cell = number(u"true"_s, u"epoch(%1) / 86400"_s.arg(name), styled);
    else
        cell = number(u"%1 BETWEEN DATE '1900-03-01' AND DATE '9999-12-31'"_s.arg(name),
                      u"epoch(%1) / 86400 + 25569"_s.arg(name), styled);
    return u"if(%1 IS NULL, '<c/>', %2)"_s.arg(name, cell);
}

/// The opening of each of the table's sheets. Fails if Excel could not hold the table.
Result<QString> sheetOpening(const Table &table, const Cancel &cancel)
{
    if (table.columns.size() > sheetColumns)
        return fail(Tr::tr("A sheet holds at most %1 columns.").arg(formatCount(sheetColumns)),
                    Tr::tr("Save it as CSV or Parquet."));
    QStringList items;
    for (const Column &column : table.columns)
        items << (column.type == ColumnType::Text
                      ? u"max(length(%1))"_s.arg(quoteName(column.name))
                      : u"max(%1)"_s.arg(column.type == ColumnType::Timestamp ? 18 : 12))
              << textCell(quoteText(column.name), WorkbookStyles::header);
    const Frame found =
        TRY(engine::query(u"SELECT %1 FROM %2"_s.arg(items.join(u','), table.scan()), cancel));
    QString widths;
    QString header;
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        const qint64 longest = found.at(0, 2 * index).toLongLong();
        if (longest > cellCharacters)
            return fail(Tr::tr("Column “%1” has a text longer than the %2 characters that a cell holds.")
                            .arg(table.columns[index].name, formatCount(cellCharacters)),
                        Tr::tr("Save it as CSV or Parquet."));
        widths += uR"(<col min="%1" max="%1" width="%2" customWidth="1"/>)"_s.arg(index + 1).arg(
            std::min<qint64>(std::max<qint64>(longest, table.columns[index].name.size()) + 3, 60));
        header += found.at(0, 2 * index + 1).toString();
    }
    return spreadsheetDocument(u"worksheet"_s, {}).remove(u"</worksheet>"_s) +
           uR"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
           R"(</sheetView></sheetViews><cols>%1</cols><sheetData><row>%2</row>)"_s.arg(widths, header);
}

Result<> writeSheet(const Table &table, qint64 first, const QString &opening, const QStringList &cells,
                    const QString &file, const Cancel &cancel)
{

    TRY(engine::query(
        u"COPY (SELECT %1 UNION ALL SELECT concat('<row>', %2, '</row>') FROM %3 WHERE file_row_number BETWEEN %4 AND %5 "
        "UNION ALL SELECT '</sheetData></worksheet>') TO %6 (FORMAT csv, HEADER false, QUOTE '', ESCAPE '')"_s
            .arg(quoteText(opening), cells.join(u','), table.scan(), QString::number(first),
                 QString::number(first + sheetRows - 1), quoteText(file)),
        cancel));
    return {};
}

QString sheetName(const QString &title, QSet<QString> &taken)
{
    static const QRegularExpression forbidden(uR"([\[\]:*?/\\'\p{C}]|[^\x{0}-\x{ffff}])"_s);
    const QString name = QString(title).replace(forbidden, u" "_s).simplified().left(26).trimmed();
    return claimName(name.isEmpty() ? Tr::tr("Result") : name, taken).toHtmlEscaped();
}

Result<> pack(const QString &path, const QMap<QString, QByteArray> &texts,
              const QMap<QString, QString> &files, Cancel cancel)
{
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    const auto failure = [&] {
        return cancel.requested()
                   ? stopped()
                   : cannotWrite(path, archive ? QString::fromUtf8(zip_strerror(archive.get())) : QString());
    };
    if (!archive)
        return failure();
    const auto add = [&archive](const QString &name, zip_source_t *source) {
        const zip_int64_t index = zip_file_add(archive.get(), qUtf8Printable(name), source, 0);
        return index >= 0 &&
               zip_set_file_compression(archive.get(), zip_uint64_t(index), ZIP_CM_DEFLATE, 1) == 0;
    };
    bool added = true;
    for (const auto &[name, text] : texts.asKeyValueRange())
        added = added &&
                add(name, zip_source_buffer(archive.get(), text.constData(), zip_uint64_t(text.size()), 0));
    for (const auto &[name, file] : files.asKeyValueRange())
        added = added && add(name, zip_source_file(archive.get(), QFile::encodeName(file).constData(), 0,
                                                   ZIP_LENGTH_TO_END));
    zip_register_cancel_callback_with_state(
        archive.get(), [](zip_t *, void *state) { return int(static_cast<Cancel *>(state)->requested()); },
        nullptr, &cancel);
    if (!added || zip_close(archive.get()) != 0)
        return failure();
    // Closing it has freed it.
    std::ignore = archive.release();
    return {};
}
} // namespace

Result<> writeWorkbook(const Tables &tables, const QString &path, const Folder &work, const Cancel &cancel)
{
    QMap<QString, QString> files;
    QSet<QString> taken{u"history"_s};
    WorkbookStyles styles;
    QString sheets;
    QString links = relationship(u"styles"_s, u"styles"_s, u"styles.xml"_s);
    QString types =
        uR"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/>)"_s +
        contentType(u"workbook.xml"_s, u"sheet.main"_s) + contentType(u"styles.xml"_s, u"styles"_s);
    for (const Table &table : tables) {
        const QString opening = TRY(sheetOpening(table, cancel));
        QStringList cells;
        for (const Column &column : table.columns)
            cells << cellOf(column, styles);
        for (qint64 first = 0; first == 0 || first < table.rowCount; first += sheetRows) {
            const QString number = QString::number(files.size() + 1);
            const QString part = u"worksheets/sheet%1.xml"_s.arg(number);
            TRY(writeSheet(table, first, opening, cells, files[u"xl/"_s + part] = work.file(number), cancel));
            sheets += uR"(<sheet name="%1" sheetId="%2" r:id="rId%2"/>)"_s.arg(sheetName(table.title, taken),
                                                                               number);
            links += relationship(u"rId"_s + number, u"worksheet"_s, part);
            types += contentType(part, u"worksheet"_s);
        }
    }
    const auto relationships = [](const QString &list) {
        return document(u"Relationships"_s, u"package/2006/relationships"_s, list).toUtf8();
    };
    return pack(
        path,
        {{u"[Content_Types].xml"_s, document(u"Types"_s, u"package/2006/content-types"_s, types).toUtf8()},
         {u"_rels/.rels"_s,
          relationships(relationship(u"rId1"_s, u"officeDocument"_s, u"xl/workbook.xml"_s))},
         {u"xl/_rels/workbook.xml.rels"_s, relationships(links)},
         {u"xl/styles.xml"_s, spreadsheetDocument(u"styleSheet"_s, styles.xml()).toUtf8()},
         {u"xl/workbook.xml"_s,
          spreadsheetDocument(
              u"workbook"_s,
              uR"(<bookViews><workbookView/></bookViews><sheets xmlns:r="%1/officeDocument/2006/relationships">%2</sheets>)"_s
                  .arg(schemas, sheets))
              .toUtf8()}},
        files, cancel);
}

} // namespace rowan

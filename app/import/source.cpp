#include "import/source.h"

#include "base/log.h"
#include "import/formats/download.h"
#include "import/formats/file_format.h"
#include "import/formats/parquet_file.h"
#include "import/formats/sheets.h"
#include "platform/files.h"
#include "platform/stamp.h"
#include "servers/connector.h"
#include "store/source_memory.h"
#include "tables/cache.h"
#include "tables/data_names.h"
#include "tables/limits.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace rowan {

namespace {
/// Beyond this many tables in one text, the rest is read as rows of the last.
constexpr int tablesPerSheet = 30;
constexpr int readsOfAChangingFile = 3;

TableChoices choicesFor(const QString &title, const SourceChoices &remembered, const ReadFlags &flags)
{
    const auto found = remembered.find(title.toStdString());
    TableChoices choices = found == remembered.end() ? TableChoices() : found->second;
    choices.allText = choices.allText || flags.allText;
    choices.useHidden = choices.useHidden || flags.useHidden;
    if (!flags.encoding.isEmpty())
        choices.encoding = flags.encoding;
    if (flags.dateOrder != DateOrder::Unknown)
        choices.dateOrder = flags.dateOrder;
    if (flags.decimalMark != DecimalMark::Unknown)
        choices.decimalMark = flags.decimalMark;
    return choices;
}

Result<QList<Sheet>> sheetsOf(FileFormat format, const QString &path, const Folder &work,
                              const Cancel &cancel)
{
    switch (format) {
    case FileFormat::Workbook:
        return workbookSheets(path, work, cancel);
    case FileFormat::Json:
        return jsonSheets(path, work, cancel);
    case FileFormat::Sqlite:
        return sqliteSheets(path, work, cancel);
    case FileFormat::Html:
        return htmlSheets(path, work, cancel);
    default:
        return QList<Sheet>{{.path = path}};
    }
}

Result<Tables> readSheets(FileFormat format, const Source &source, const ReadFlags &flags,
                          const Folder::Ptr &folder, ImportWatch watch)
{
    const Folder::Ptr work = format == FileFormat::Text ? folder : TRY(Folder::temporary());
    QList<Sheet> sheets = TRY(sheetsOf(format, source.path, *work, watch.cancel));
    if (sheets.size() > limits::tablesPerSource)
        return fail(Tr::tr("It has more than the limit of %1 tables.").arg(limits::tablesPerSource));
    Tables tables;
    QSet<QString> titles;
    for (Sheet &sheet : sheets) {
        // A lone sheet goes by its file's name, but a database's tables refer to each other by their own.
        const bool byFile = sheet.title.isEmpty() || (sheets.size() == 1 && format != FileFormat::Sqlite);
        const QString title = byFile ? titleOf(source.path) : sheet.title;
        QString encoding;
        for (int count = 1; sheet.firstLine > 0; ++count) {
            sheet.title = claimName(title, titles);
            TableChoices choices = choicesFor(sheet.title, source.choices.value_or(SourceChoices()), flags);
            choices.keepAllRows = choices.keepAllRows || count == tablesPerSheet;
            choices.encoding = encoding = choices.encoding.isEmpty() ? encoding : choices.encoding;
            const Table table =
                TRY(importSheet(sheet, choices, folder, QString::number(tables.size()), watch));
            if (table.isValid())
                tables.append(table);
            sheet.firstLine = table.receipt.nextTableLine;
            watch.preview = nullptr;
        }
    }
    if (tables.isEmpty())
        return fail(Tr::tr("There is no table in it."), Tr::tr("Export or download it again."));
    // The first table is the one that opens, and Python's df.
    std::ranges::stable_partition(tables, std::not_fn(&Table::hidden));
    return tables;
}

Result<Tables> readTables(const Source &source, const ReadFlags &flags, const ImportWatch &watch)
{
    const FileFormat format = TRY(formatOf(source.path));
    const Folder::Ptr folder = TRY(Folder::temporary());
    if (format != FileFormat::Parquet)
        return readSheets(format, source, flags, folder, watch);
    Table table = TRY(importParquet(source.path, flags.allText, folder, u"0"_s, watch.cancel));
    table.title = titleOf(source.path);
    TRY(markDataNames(table, false, watch.cancel));
    return Tables{table};
}

/// A small file is known by its content, so that saving it again changes nothing. So is a copy that Rowan
/// made.
QString contentVersion(const Source &source)
{
    constexpr qint64 hashedBytes = 4'000'000;
    QFile file(source.path);
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    const bool hashed =
        (!source.isLocalFile() || (file.size() <= hashedBytes && !QFile::exists(source.path + u"-wal"_s))) &&
        file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return digestOf(hashed ? hash.result() : stampOf(source.path));
}

/// Returns nothing if the file changed meanwhile, whatever was made of it.
Result<std::optional<OpenedSource>> readUnchanged(const Source &source, const ReadFlags &flags,
                                                  const ImportWatch &watch)
{
    OpenedSource opened{source, {}, stampOf(source.path)};
    const bool cached = source.isLocalFile() && flags.useCache;
    const QString key =
        cache::keyFor(source.path, opened.stamp + toBytes({source.choices.value_or(SourceChoices()), flags}));
    if (cached && QFileInfo(source.path).isReadable())
        opened.tables = cache::find(key);
    qCDebug(importLog) << "bytes" << QFileInfo(source.path).size() << "cached" << !opened.tables.isEmpty();
    if (!opened.tables.isEmpty())
        return opened;
    const Result<Tables> tables = readTables(source, flags, watch);
    const QString content = contentVersion(source);
    if (stampOf(source.path) != opened.stamp)
        return std::nullopt;
    opened.tables = TRY(tables);
    for (Table &table : opened.tables)
        table.version =
            content + u'/' + digestOf(toBytes({table.stem, table.receipt, table.columns, table.rowCount}));
    if (cached)
        cache::store(key, opened.tables);
    return opened;
}

Result<OpenedSource> openFile(Source source, const ReadFlags &flags, const ImportWatch &watch)
{
    if (source.path.isEmpty()) {
        source.folder = TRY(Folder::temporary());
        source.path = TRY(download(QUrl(source.location), *source.folder, watch));
    }
    if (!source.choices) {
        const Json stored = TRY(memory::importChoices(source.location));
        const auto remembered = fromJson<SourceChoices>(stored);
        if (!remembered && !stored.is_null())
            logError({}, "reading the remembered choices");
        source.choices = remembered.value_or(SourceChoices());
    }

    for (int tries = 0; tries < readsOfAChangingFile; ++tries) {
        if (tries > 0 && !watch.cancel.sleep(std::chrono::milliseconds(300)))
            return stopped();
        if (const std::optional<OpenedSource> opened = TRY(readUnchanged(source, flags, watch)))
            return *opened;
    }
    return fail(Tr::tr("It changed while it was being read."),
                Tr::tr("Open it again once it is fully written."));
}

Result<OpenedSource> open(const Source &source, const ReadFlags &flags, const ImportWatch &watch)
{
    const Connector *connector = connectorFor(source.location);
    OpenedSource opened =
        connector
            ? OpenedSource{source, TRY(connector->openTables(source.location, watch.progress, watch.cancel))}
            : TRY(openFile(source, flags, watch));
    for (Table &table : opened.tables) {
        table.location = source.location;
        table.notes = TRY(memory::tableNotes(source.location, table.title));
    }
    return opened;
}
} // namespace

Source Source::at(const QString &pathOrAddress)
{
    if (isWebAddress(pathOrAddress) || connectorFor(pathOrAddress))
        return {.location = pathOrAddress};
    const QString path = QFileInfo(pathOrAddress).absoluteFilePath();
    return {.location = path, .path = path};
}

Result<Source> Source::from(QIODevice &stream, const QString &title)
{
    Source source{.folder = TRY(Folder::temporary()), .choices = SourceChoices()};
    source.path = source.folder->file(title);
    QFile copy(source.path);
    bool written = copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (QByteArray piece; written && !(piece = stream.read(1'000'000)).isEmpty();)
        written = writeWhole(copy, piece);
    if (!written)
        return fail(Tr::tr("The table could not be cached: %1").arg(copy.errorString()),
                    Tr::tr("Check the free disk space."));
    return source;
}

QString Source::displayName() const
{
    return isWebAddress(location) || connectorFor(location)
               ? QUrl(location).toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)
               : QFileInfo(path).fileName();
}

QString defaultNameOf(const Table &table)
{
    const bool isKeyOfData = table.receipt.format == formatName::json && isPersonalName(table.title);
    return tableNameFor(isKeyOfData ? titleOf(Source::at(table.location).displayName()) : table.title);
}

bool sourceHasChanged(const Table &table)
{
    const Source source = Source::at(table.location);
    return !table.location.isEmpty() && source.isLocalFile() &&
           !table.version.startsWith(contentVersion(source));
}

Result<OpenedSource> openSource(const Source &source, const ReadFlags &flags, const ImportWatch &watch)
{
    const QString name = source.displayName();
    Result<OpenedSource> opened = open(source, flags, watch);
    if (!opened && !opened.error().cancelled())
        opened.error().message = Tr::tr("Could not open %1. %2").arg(name, opened.error().message);
    return opened;
}

} // namespace rowan

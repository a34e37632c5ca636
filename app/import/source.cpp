#include "import/source.h"

#include "base/log.h"
#include "engine/engine.h"
#include "import/file_tables.h"
#include "import/formats/download.h"
#include "import/formats/file_format.h"
#include "import/refusals.h"
#include "platform/files.h"
#include "platform/stamp.h"
#include "servers/connector.h"
#include "store/source_memory.h"
#include "tables/cache.h"
#include "tables/data_names.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace rowan {

namespace {
constexpr int readsOfAChangingFile = 3;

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
    const Result<Tables> tables =
        readFileTables(source.path, source.choices.value_or(SourceChoices()), flags, watch);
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
        engine::makeRoomFor(std::ranges::count(table.columns, ColumnType::Text, &Column::type));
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
        return cannotCache(copy.errorString());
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
    const bool isKeyOfData = table.receipt.format == formatName::json &&
                             isPersonalName(table.summaryOf.isEmpty() ? table.title : table.summaryOf);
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

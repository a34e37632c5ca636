#include "tables/cache.h"

#include "base/invariant.h"
#include "base/log.h"
#include "base/paths.h"
#include "platform/files.h"
#include "tables/limits.h"

#include <QDir>

namespace rowan::cache {

namespace {
/// Raise this whenever the same file would be read differently, so that no old reading is served.
constexpr QByteArrayView readerVersion = "5";
constexpr QStringView manifestName = u"tables.json";

QString root()
{
    return paths::cache(u"tables"_s);
}

void touch(const QString &path)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
}
} // namespace

QString keyFor(const QString &path, const QByteArray &version)
{
    return digestOf(path.toUtf8()) + u'-' + digestOf(readerVersion.toByteArray() + version);
}

Tables find(const QString &key)
{
    const Folder::Ptr folder = Folder::hold(root() + u'/' + key);
    if (!folder)
        return {};
    const QString manifest = folder->file(manifestName.toString());
    const Json entries =
        parseJson(orEmpty(readFile(manifest, std::numeric_limits<int>::max()), "reading the cache"));
    Tables tables = fromJson<Tables>(member(entries, "tables")).value_or(Tables());
    if (tables.isEmpty())
        logError({}, "using a cached table");
    for (qsizetype index = 0; index < tables.size(); ++index) {
        tables[index].folder = folder;
        if (element(member(entries, "sizes"), size_t(index)) != QFileInfo(tables[index].file()).size())
            return {};
    }
    touch(manifest);
    return tables;
}

void store(const QString &key, const Tables &tables)
{
    ROWAN_ASSERT(!tables.isEmpty());
    Folder &folder = *tables.first().folder;
    QList<qint64> sizes;
    for (const Table &table : tables)
        sizes.append(QFileInfo(table.file()).size());
    // Not saveFile(), whose wait for the disk would hold up the first answer. find() detects a damaged entry.
    QFile manifest(folder.file(manifestName.toString()));
    const QByteArray text = toBytes({{"tables", tables}, {"sizes", sizes}});
    if (!manifest.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || manifest.write(text) != text.size()) {
        logError({}, "caching a table");
        return;
    }
    // Earlier versions of the same file will not be asked for again.
    for (const QFileInfo &entry : QDir(root()).entryInfoList({key.section(u'-', 0, 0) + u"-*"_s}, QDir::Dirs))
        Folder::removeIfFree(entry.filePath());
    if (!folder.keepAs(root() + u'/' + key))
        logError({}, "moving a table into the cache");
    trim(limits::cacheBytes);
}

void trim(qint64 bytes)
{
    qint64 total = size();
    if (total <= bytes)
        return;
    QMultiMap<QDateTime, QString> byUse;
    for (const QFileInfo &entry : QDir(root()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        byUse.insert(QFileInfo(entry.filePath() + u'/' + manifestName).lastModified(QTimeZone::UTC),
                     entry.filePath());
    for (const QString &entry : std::as_const(byUse)) {
        const qint64 held = folderSize(entry);
        if ((total > bytes || bytes == 0) && Folder::removeIfFree(entry))
            total -= held;
    }
}

qint64 size()
{
    return folderSize(root());
}

} // namespace rowan::cache

#include "report/destination.h"

#include "base/log.h"
#include "base/paths.h"
#include "platform/stamp.h"
#include "store/store.h"

#include <QFileInfo>

#include <filesystem>

namespace rowan {

namespace {
/// With every link followed, also where the file does not exist yet.
QString resolvedPath(const QString &path)
{
    const QFileInfo file(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path);
    if (file.exists())
        return file.canonicalFilePath();
    return QFileInfo(file.path()).canonicalFilePath() + u'/' + file.fileName();
}

QVariantList sideFileRow(const QString &path)
{
    return {digestOf(resolvedPath(path).toUtf8()), QString::fromLatin1(stampOf(path))};
}

Result<> checkSideFile(const QString &path)
{
    if (!QFileInfo::exists(path))
        return {};
    if (TRY(TRY(openStore())
                .query(u"SELECT 1 FROM side_files WHERE path = ? AND stamp = ?"_s, sideFileRow(path)))
            .isEmpty())
        return fail(Tr::tr("This takes several files, and would replace %1.").arg(path),
                    Tr::tr("Move that file away, or choose another name."));
    return {};
}
} // namespace

Result<> checkDestination(const QString &path, const Tables &sources)
{
    for (const QString &folder : {paths::settings(), paths::data(), paths::cache({})}) {
        if (resolvedPath(path).startsWith(resolvedPath(folder) + u'/'))
            return fail(Tr::tr("%1 is among Rowan's own files.").arg(path), Tr::tr("Choose another folder."));
    }
    for (const Table &table : sources) {
        for (const QString &source : QStringList{table.location} + table.stackedFrom) {
            std::error_code missing;
            if (std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                            QFileInfo(source).filesystemFilePath(), missing))
                return fail(Tr::tr("%1 is a source, and Rowan never changes those.").arg(path),
                            Tr::tr("Choose another name."));
        }
    }
    return {};
}

QString numberedPath(const QString &path, qsizetype number)
{
    return number == 1 ? path : QString(path).insert(path.lastIndexOf(u'.'), u"-%1"_s.arg(number));
}

Result<> NumberedFiles::add(const WriteContent &write)
{
    const QString path = numberedPath(m_path, ++m_count);
    TRY(checkDestination(path, m_sources));
    if (m_count > 1)
        TRY(checkSideFile(path));
    return m_batch.add(path, write);
}

Result<> NumberedFiles::commit()
{
    TRY(m_batch.commit());
    QList<QVariantList> rows;
    for (qsizetype number = 2; number <= m_count; ++number)
        rows << sideFileRow(numberedPath(m_path, number));
    // Without this, the next export there merely asks for them to be moved away.
    if (!rows.isEmpty())
        succeeded(changeStore([&rows](const Sqlite &store) {
                      return store.executeEach(u"REPLACE INTO side_files VALUES (?, ?)"_s, rows);
                  }),
                  "noting an export's files");
    return {};
}

Result<> saveExport(const QString &path, const Tables &sources, const WriteContent &write)
{
    TRY(checkDestination(path, sources));
    return saveFile(path, write);
}

} // namespace rowan

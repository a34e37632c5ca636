#include "import/formats/zip_archive.h"

#include "base/format.h"
#include "import/refusals.h"
#include "tables/limits.h"

#include <QFileInfo>

#include <zip.h>

namespace rowan {

namespace {

std::unexpected<Error> unpacksTooFar(qint64 limit)
{
    return fail(Tr::tr("It unpacks to more than the limit of %1.").arg(formatBytes(limit)),
                Tr::tr("Export it as CSV."));
}
} // namespace

Result<ZipArchive> ZipArchive::open(const QString &path, const Cancel &cancel)
{
    zip_t *opened = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr);
    if (!opened)
        return damagedFile();
    ZipArchive archive;
    archive.m_archive.reset(opened, zip_discard);
    archive.m_cancel = cancel;
    archive.m_allowance = std::clamp(QFileInfo(path).size() * limits::unpackedRatio, limits::unpackedFloor,
                                     limits::unpackedArchiveBytes);
    double declared = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(opened, zip_uint64_t(index), 0, &entry) != 0)
            return damagedFile();
        if (entry.encryption_method != ZIP_EM_NONE)
            return lockedByPassword();
        archive.m_names << QString::fromUtf8(entry.name);
        declared += double(entry.size);
    }
    if (declared > double(archive.m_allowance))
        return unpacksTooFar(archive.m_allowance);
    return archive;
}

Result<> ZipArchive::read(const QString &name, const Consume &consume)
{
    const qsizetype index =
        m_names.indexOf(name, 0, m_names.contains(name) ? Qt::CaseSensitive : Qt::CaseInsensitive);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        index < 0 ? nullptr : zip_fopen_index(m_archive.get(), zip_uint64_t(index), 0), zip_fclose);
    if (!file)
        return damagedFile();
    std::string piece(128'000, '\0');
    while (!m_cancel.requested()) {
        const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size());
        if (size <= 0)
            return size == 0 ? Result<>() : damagedFile();
        // The sizes that it declares may lie.
        m_allowance -= size;
        if (m_allowance < 0)
            return unpacksTooFar(limits::unpackedArchiveBytes);
        TRY(consume({piece.data(), size_t(size)}));
    }
    return stopped();
}

} // namespace rowan

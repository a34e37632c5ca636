#include "platform/files.h"

namespace rowan {

namespace {
/// QSaveFile takes a write that was cut short, as by a full disk, for a success.
class StrictSaveFile : public QSaveFile
{
public:
    using QSaveFile::QSaveFile;
    const std::optional<QString> &failure() const { return m_failure; }

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size && !m_failure;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written > 0)
                done += written;
            else
                m_failure = errorString();
        }
        return m_failure ? -1 : size;
    }

private:
    std::optional<QString> m_failure;
};

std::unexpected<Error> cannotRead(const QFile &file)
{
    return fail(Tr::tr("Could not open %1: %2.").arg(file.fileName(), file.errorString()));
}
} // namespace

std::unexpected<Error> cannotWrite(const QString &path, const QString &reason)
{
    return fail(Tr::tr("Could not write %1: %2.").arg(path, reason),
                Tr::tr("Check the folder and its free space."));
}

WriteContent writeBytes(const QByteArray &bytes)
{
    return [bytes](QIODevice &file) -> Result<> {
        file.write(bytes);
        return {};
    };
}

WriteContent writeCopy(const QString &source, const QByteArray &prefix, const Cancel &cancel)
{
    return [=](QIODevice &file) -> Result<> {
        constexpr qint64 pieceBytes = 4'000'000;
        QFile original(source);
        if (!original.open(QIODevice::ReadOnly))
            return cannotRead(original);
        file.write(prefix);
        while (!original.atEnd()) {
            if (cancel.requested())
                return stopped();
            const QByteArray piece = original.read(pieceBytes);
            if (piece.isEmpty())
                return cannotRead(original);
            if (file.write(piece) < 0)
                return fail(file.errorString());
        }
        return {};
    };
}

Result<> FileBatch::add(const QString &path, const WriteContent &write)
{
    auto file = std::make_unique<StrictSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file->errorString());
    const Result<> written = write(*file);
    if (file->failure())
        return cannotWrite(path, *file->failure());
    TRY(written);
    TRY(syncToDisk(*file));
    m_files.push_back(std::move(file));
    return {};
}

Result<> FileBatch::commit()
{
    for (const auto &file : std::exchange(m_files, {})) {
        if (!file->commit())
            return cannotWrite(file->fileName(), file->errorString());
    }
    return {};
}

Result<> saveFile(const QString &path, const WriteContent &write)
{
    FileBatch batch;
    TRY(batch.add(path, write));
    return batch.commit();
}

Result<> saveFile(const QString &path, QByteArrayView bytes)
{
    return saveFile(path, writeBytes(QByteArray::fromRawData(bytes.data(), bytes.size())));
}

bool writeWhole(QFile &file, QByteArrayView bytes)
{
    // A full disk first takes what fits, and gives its reason only at the next try.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes.slice(written);
    }
    return true;
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    return file.read(std::min(limit, file.size()));
}

} // namespace rowan

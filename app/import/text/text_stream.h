#pragma once

#include "base/result.h"

#include <QStringDecoder>

#include <memory>

struct gzFile_s; // NOLINT(readability-identifier-naming): zlib names it.

namespace rowan {

/// A file's text as valid UTF-8, piece by piece, unpacked if it is gzip.
class TextStream
{
public:
    /// With no `encoding`, it is detected at the first bytes that are not plain ASCII.
    static Result<std::unique_ptr<TextStream>> open(const QString &path, const QString &encoding);
    ~TextStream();
    TextStream(const TextStream &) = delete;
    TextStream &operator=(const TextStream &) = delete;

    /// Appends about `size` bytes.
    Result<> read(std::string &text, size_t size);
    bool atEnd() const { return m_atEnd; }
    /// From 0 to 1.
    double progress() const;
    QString encoding() const { return m_encoding.isEmpty() ? u"UTF-8"_s : m_encoding; }
    bool encodingInDoubt() const { return m_inDoubt; }
    qint64 brokenCharacters() const { return m_broken; }

private:
    TextStream() = default;
    Result<> readBytes(std::string &bytes, size_t size);
    Result<> useEncoding(const QString &encoding);

    gzFile_s *m_file = nullptr;
    qint64 m_size = 0;
    qint64 m_unpacked = 0;
    qint64 m_broken = 0;
    bool m_atEnd = false;
    bool m_inDoubt = false;
    QString m_encoding;
    QStringDecoder m_decoder;
};

} // namespace rowan

#pragma once

#include "import/text/splitter.h"
#include "import/text/text_stream.h"

#include <optional>

namespace rowan {

/// A text file as blocks of rows.
class RowReader
{
public:
    struct Options
    {
        QString encoding;
        /// Sniffed when absent.
        std::optional<char> separator;
        /// Earlier lines belong to another table.
        qint64 firstLine = 1;
        /// Rowan wrote the file itself, as standard CSV.
        bool standard = false;
    };

    /// Reads the first block, so that rows() has the top of the file.
    static Result<std::unique_ptr<RowReader>> open(const QString &path, const Options &options);

    std::span<const Row> rows() const { return m_splitter.rows(); }
    /// Moves past the first `used` rows. The others come again, at the start of the next block.
    Result<> advance(size_t used);
    /// The block holds the file's last row.
    bool atEnd() const { return m_stream->atEnd(); }

    const Dialect &dialect() const { return m_dialect; }
    const TextStream &stream() const { return *m_stream; }
    qint64 bytesPerRow() const { return qint64(m_text.size() / std::max<size_t>(rows().size(), 1)); }

private:
    RowReader() = default;
    Result<> readHead(qint64 firstLine);
    Result<> splitBlock();

    std::unique_ptr<TextStream> m_stream;
    std::string m_text;
    qint64 m_line = 1;
    Dialect m_dialect;
    Splitter m_splitter{{}};
};

} // namespace rowan

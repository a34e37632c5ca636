#pragma once

#include "import/text/row_source.h"
#include "import/text/splitter.h"
#include "import/text/text_stream.h"

#include <optional>

namespace rowan {

/// A text file as blocks of rows.
class RowReader : public RowSource
{
public:
    struct Options
    {
        QString encoding;
        /// Sniffed when absent.
        std::optional<char> separator;
        /// Earlier lines belong to another table.
        qint64 firstLine = 1;
    };

    static Result<std::unique_ptr<RowReader>> open(const QString &path, const Options &options);

    std::span<const Row> rows() const override { return m_splitter.rows(); }
    Result<> advance(size_t used) override;
    bool atEnd() const override { return m_stream->atEnd(); }
    double progress() const override { return m_stream->progress(); }
    qint64 blockBytes() const override { return qint64(m_text.size()); }
    void describe(Receipt &receipt) const override;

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

#include "import/text/row_reader.h"

#include "import/cells/words.h"
#include "import/text/dialect.h"
#include "tables/limits.h"

namespace rowan {

namespace {
constexpr size_t headBytes = 256'000;
/// Small enough to stay in the processor's cache while its columns are converted one after another.
constexpr size_t bytesInBlock = 256'000;
constexpr size_t blockRows = 1024;

bool looksBinary(std::string_view head)
{
    head = trimmed(head).substr(0, 16'000);
    const auto controls = std::ranges::count_if(
        head, [](char c) { return uchar(c) < ' ' && !std::string_view("\t\n\r\f\x01\x1f\x1b").contains(c); });
    // Text may have a stray control character, but not one in fifty.
    return size_t(controls) * 50 > head.size();
}

size_t afterLine(std::string_view text, size_t from)
{
    const size_t end = text.find_first_of("\r\n", from);
    return end == std::string_view::npos ? end : end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

/// The separator that Excel's "sep=;" line names.
std::optional<char> declaredSeparator(std::string_view text)
{
    takePrefix(text, "\"");
    if (text.size() < 5 || asciiLower(text.substr(0, 4)) != "sep=" || uchar(text[4]) > 127 ||
        text[4] == '\n' || text[4] == '\r')
        return std::nullopt;
    return text[4];
}

} // namespace

Result<std::unique_ptr<RowReader>> RowReader::open(const QString &path, const Options &options)
{
    std::unique_ptr<RowReader> reader(new RowReader);
    reader->m_stream = TRY(TextStream::open(path, options.encoding));
    TRY(reader->readHead(options.firstLine));
    std::string &text = reader->m_text;

    if (looksBinary(text))
        return fail(Tr::tr("It holds binary data, not a table."),
                    Tr::tr("Open a CSV, workbook, JSON, Parquet or SQLite file."));
    const std::optional<char> declared = declaredSeparator(text);
    if (declared) {
        text.erase(0, afterLine(text, 0));
        ++reader->m_line;
    }
    reader->m_dialect = sniffDialect(text, reader->atEnd(), options.separator ? options.separator : declared);
    reader->m_splitter = Splitter(reader->m_dialect);
    TRY(reader->splitBlock());
    return reader;
}

Result<> RowReader::readHead(qint64 firstLine)
{
    constexpr qsizetype linesWanted = 50;
    const auto lines = [this] {
        return std::max(QByteArrayView(m_text).count('\n'), QByteArrayView(m_text).count('\r'));
    };
    while (!atEnd() && (m_line < firstLine || m_text.size() < headBytes ||
                        (lines() < linesWanted && m_text.size() < limits::cellBytes))) {
        TRY(m_stream->read(m_text, std::max(headBytes, m_text.size())));
        size_t skipped = 0;
        for (size_t next = 0; m_line < firstLine && (next = afterLine(m_text, skipped)) < m_text.size();
             ++m_line)
            skipped = next;
        m_text.erase(0, skipped);
    }
    return {};
}

Result<> RowReader::splitBlock()
{
    m_splitter.split(m_text, atEnd(), m_line);
    if (m_text.data() + m_text.size() - m_splitter.rest() > limits::rowBytes)
        return lineTooLong(m_splitter.restLine());
    if (m_text.size() > limits::cellBytes) {
        for (const Row &row : rows()) {
            if (std::ranges::any_of(row.cells,
                                    [](std::string_view cell) { return cell.size() > limits::cellBytes; }))
                return lineTooLong(row.line);
        }
    }
    if (rows().empty() && !atEnd())
        return advance(0);
    return {};
}

void RowReader::describe(Receipt &receipt) const
{
    receipt.encoding = m_stream->encoding();
    receipt.encodingInDoubt = m_stream->encodingInDoubt();
    receipt.brokenCharacters = m_stream->brokenCharacters();
    receipt.separator = m_dialect.separator == Dialect::noSeparator
                            ? Receipt::noSeparator
                            : QString(QLatin1Char(m_dialect.separator));
    if (!m_dialect.fixedColumns.empty())
        receipt.separator = Receipt::fixedWidth;
}

Result<> RowReader::advance(size_t used)
{
    const size_t wanted = std::clamp<size_t>(m_text.size() / std::max<size_t>(rows().size(), 1) * blockRows,
                                             bytesInBlock, limits::cellBytes);
    const bool allUsed = used == rows().size();
    m_line = allUsed ? m_splitter.restLine() : rows()[used].line;
    m_text.erase(0, size_t((allUsed ? m_splitter.rest() : rows()[used].text.data()) - m_text.data()));
    TRY(m_stream->read(m_text, std::max(wanted, m_text.size())));
    return splitBlock();
}

} // namespace rowan

#include "import/formats/json_flattener.h"
#include "import/text/text_stream.h"

#include <istream>

namespace rowan {

namespace {
/// Lets the JSON parser pull from a TextStream. A failure or a stop looks like the end of the file.
class TextBuffer : public std::streambuf
{
public:
    TextBuffer(TextStream &stream, Cancel cancel) : m_stream(stream), m_cancel(std::move(cancel)) {}

    const Result<> &status() const { return m_status; }
    std::string_view ahead()
    {
        return sgetc() == traits_type::eof() ? std::string_view() : std::string_view(gptr(), egptr());
    }

protected:
    int_type underflow() override
    {
        m_text.clear();
        while (m_status && m_text.empty() && !m_stream.atEnd())
            m_status = m_cancel.requested() ? stopped() : m_stream.read(m_text, 1'000'000);
        setg(m_text.data(), m_text.data(), m_text.data() + m_text.size());
        return m_text.empty() ? traits_type::eof() : traits_type::to_int_type(m_text[0]);
    }

private:
    TextStream &m_stream;
    Cancel m_cancel;
    std::string m_text;
    Result<> m_status;
};

/// A whole value on the first line, and more after it.
bool startsAsLines(std::string_view head)
{
    head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
    const size_t end = head.find_first_of("\r\n");
    return head.find_first_not_of(" \t\r\n", end) != std::string_view::npos &&
           Json::accept(head.substr(0, end));
}
} // namespace

Result<QList<Sheet>> jsonSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const auto text = TRY(TextStream::open(path, {}));
    TextBuffer buffer(*text, cancel);
    std::istream input(&buffer);
    const bool lines = path.contains(u".jsonl") || path.contains(u".ndjson") || startsAsLines(buffer.ahead());
    JsonFlattener flattener(work, lines);
    for (qint64 record = 1; (input >> std::ws).good(); ++record) {
        if (!Json::sax_parse(input, &flattener, Json::input_format_t::json, !lines, true)) {
            TRY(buffer.status());
            return fail(lines ? Tr::tr("Record %1: %2").arg(QString::number(record), flattener.problem())
                              : flattener.problem());
        }
    }
    TRY(buffer.status());
    return flattener.finish();
}

} // namespace rowan

#include "import/formats/json_flattener.h"
#include "import/formats/json_shapes.h"
#include "import/text/text_stream.h"
#include "tables/limits.h"

#include <QRegularExpression>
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
        replaceNonNumbers();
        setg(m_text.data(), m_text.data(), m_text.data() + m_text.size());
        return m_text.empty() ? traits_type::eof() : traits_type::to_int_type(m_text[0]);
    }

private:
    /// Python writes NaN and Infinity, which JSON does not have. Outside strings, nothing else has these
    /// capitals.
    void replaceNonNumbers()
    {
        std::string plain;
        plain.reserve(m_text.size());
        for (const char c : m_text) {
            if (!m_inString && isLetter(c) && (m_inNonNumber || c == 'N' || c == 'I')) {
                if (!std::exchange(m_inNonNumber, true))
                    plain += "null";
                m_heldMinus = false;
                continue;
            }
            m_inNonNumber = false;
            if (std::exchange(m_heldMinus, !m_inString && c == '-'))
                plain += '-';
            if (!m_heldMinus)
                plain += c;
            m_inString = m_inString != (c == '"' && !m_escaped);
            m_escaped = m_inString && !m_escaped && c == '\\';
        }
        // The parser takes an empty piece for the end.
        m_text = plain.empty() && !m_text.empty() ? " " : plain;
    }

    TextStream &m_stream;
    Cancel m_cancel;
    std::string m_text;
    Result<> m_status;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_inNonNumber = false;
    bool m_heldMinus = false;
};

/// A whole value on the first line, and more after it.
bool startsAsLines(std::string_view head)
{
    head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
    const size_t end = head.find_first_of("\r\n");
    return head.find_first_not_of(" \t\r\n", end) != std::string_view::npos &&
           Json::accept(head.substr(0, end));
}
/// An object that keeps its keys in order takes the square of their number to build.
bool isQuickToHold(std::string_view text)
{
    constexpr qint64 mostComparisons = 300'000'000;
    std::vector<qint64> keys{0};
    qint64 comparisons = 0;
    bool inString = false;
    for (size_t at = 0; at < text.size() && !keys.empty(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            inString = !inString;
        else if (!inString && text[at] == '{')
            keys.push_back(0);
        else if (!inString && text[at] == '}')
            keys.pop_back();
        else if (!inString && text[at] == ':')
            comparisons += keys.back()++;
    }
    return comparisons <= mostComparisons;
}

/// The document as lists of records, if it is small enough to hold and has another shape.
Result<std::optional<Json>> reshaped(const QString &path, std::string_view head, const Cancel &cancel)
{
    static const QRegularExpression mayBeWrapped(uR"(\A\s*(?:\{|\[\s*\{[^\[\]{}]*\}\s*,\s*\[))"_s);
    if (!fromUtf8(head.substr(0, 4000)).contains(mayBeWrapped))
        return std::nullopt;
    const auto text = TRY(TextStream::open(path, {}));
    TextBuffer buffer(*text, cancel);
    std::string whole;
    whole.resize_and_overwrite(limits::reshapedJsonBytes, [&buffer](char *data, size_t) {
        return size_t(buffer.sgetn(data, limits::reshapedJsonBytes));
    });
    return whole.size() < limits::reshapedJsonBytes && isQuickToHold(whole)
               ? asListsOfRecords(parseJson(whole))
               : std::nullopt;
}
} // namespace

Result<QList<Sheet>> jsonSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const auto text = TRY(TextStream::open(path, {}));
    TextBuffer buffer(*text, cancel);
    std::istream input(&buffer);
    const bool lines = path.contains(u".jsonl") || path.contains(u".ndjson") || startsAsLines(buffer.ahead());
    JsonFlattener flattener(work, lines);
    if (const std::optional<Json> tables =
            lines ? std::nullopt : TRY(reshaped(path, buffer.ahead(), cancel))) {
        if (!Json::sax_parse(toBytes(*tables).toStdString(), &flattener))
            return fail(flattener.problem());
        return flattener.finish();
    }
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

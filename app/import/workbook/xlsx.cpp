#include "import/workbook/workbooks.h"

#include "import/workbook/sheet_writer.h"
#include "import/workbook/xml_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace rowan {

namespace {
/// Reads the text of shared and inline strings, without phonetic guides and footnote marks.
class RichTextReader : public XmlReader
{
protected:
    void start(std::string_view name, const Attributes &attributes) override
    {
        if (name == "t" && !m_phonetic)
            collectTextIn(m_raised && !m_text.empty() ? &m_run : &m_text);
        else if (name == "vertAlign")
            m_raised = attributes["val"] == "superscript";
        else if (name == "rPh")
            m_phonetic = true;
    }

    void end(std::string_view name) override
    {
        collectTextIn(nullptr);
        if (name == "rPh")
            m_phonetic = false;
        if (name == "r" && std::exchange(m_raised, false))
            appendRaised(m_text, std::exchange(m_run, {}));
    }

    std::string takeText() { return unescaped(std::exchange(m_text, {})); }

    /// XML cannot hold control characters, so Excel writes them as _x000D_.
    static std::string unescaped(std::string text)
    {
        static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
        if (!text.contains("_x"))
            return text;
        const QString written = fromUtf8(text);
        QString plain;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : escape.globalMatch(written)) {
            plain += written.mid(done, match.capturedStart() - done) +
                     QChar(match.captured(1).toUShort(nullptr, 16));
            done = match.capturedEnd();
        }
        return (plain + written.mid(done)).replace(u"\r\n"_s, u"\n"_s).toStdString();
    }

private:
    std::string m_text;
    std::string m_run;
    bool m_raised = false;
    bool m_phonetic = false;
};

class SharedStrings : public RichTextReader
{
public:
    std::string_view at(size_t index) const
    {
        return index < m_strings.size() ? m_strings[index] : std::string_view();
    }

private:
    void end(std::string_view name) override
    {
        RichTextReader::end(name);
        if (name == "si")
            m_strings.push_back(takeText());
    }

    std::vector<std::string> m_strings;
};

Result<std::vector<CellFormat>> cellFormats(ZipArchive &archive, const QString &part)
{
    std::vector<CellFormat> formats;
    QHash<int, QString> codes;
    QList<bool> boldFonts;
    std::string section;
    TRY(forEachElement(archive, part, [&](std::string_view name, const XmlReader::Attributes &attributes) {
        if (name == "numFmts" || name == "fonts" || name == "fills" || name == "cellStyleXfs" ||
            name == "cellXfs" || name == "cellStyles" || name == "dxfs")
            section = name;
        else if (section == "numFmts" && name == "numFmt")
            codes[attributes.number("numFmtId")] = attributes.text("formatCode");
        else if (section == "fonts" && name == "font")
            boldFonts << false;
        else if (section == "fonts" && name == "b" && !boldFonts.isEmpty())
            boldFonts.last() = attributes["val"].empty() || attributes.isSet("val");
        else if (section == "cellXfs" && name == "xf")
            formats.push_back(
                {readNumberFormat(attributes.number("numFmtId"), codes.value(attributes.number("numFmtId"))),
                 0, boldFonts.value(attributes.number("fontId"))});
        else if (section == "cellXfs" && name == "alignment" && !formats.empty() &&
                 attributes["horizontal"] != "right")
            formats.back().indent = std::clamp(attributes.number("indent"), 0, 50);
    }));
    return formats;
}

/// The column, from 0, and the row of "AB12".
std::pair<int, qint64> positionOf(std::string_view reference)
{
    int column = 0;
    for (; !reference.empty() && isLetter(reference[0]) && column < 100'000; reference.remove_prefix(1))
        column = column * 26 + (reference[0] | 32) - 'a' + 1;
    return {column - 1, qint64(std::clamp(numberIn(reference), 0.0, 1e9))};
}

class WorksheetReader : public RichTextReader
{
public:
    WorksheetReader(const SharedStrings &strings, const std::vector<CellFormat> &formats, SheetWriter &writer)
        : m_strings(strings), m_formats(formats), m_writer(writer)
    {
    }

private:
    void start(std::string_view name, const Attributes &attributes) override
    {
        if (name == "c") {
            const std::string_view reference = attributes["r"];
            m_column = reference.empty()
                           ? m_column + 1
                           : positionOf(reference.substr(0, reference.find_first_of("0123456789"))).first;
            m_style = size_t(attributes.number("s"));
            m_type = attributes["t"];
            m_value.clear();
            m_formula.clear();
            m_hasFormula = false;
        } else if (name == "v") {
            collectTextIn(&m_value);
        } else if (name == "f") {
            m_hasFormula = true;
            collectTextIn(&m_formula);
        } else if (name == "row") {
            m_line = attributes.number("r", int(m_line + 1));
            m_outline = attributes.number("outlineLevel");
            m_hidden = attributes.isSet("hidden");
            m_column = -1;
        } else if (name == "mergeCell") {
            const std::string_view range = attributes["ref"];
            const auto [column, top] = positionOf(range);
            m_writer.merge({top, positionOf(range.substr(range.find(':') + 1)).second, column});
        } else {
            RichTextReader::start(name, attributes);
        }
    }

    void end(std::string_view name) override
    {
        RichTextReader::end(name);
        if (name == "c")
            addCell(size_t(m_column));
        else if (name == "row")
            m_writer.endRow(m_line, m_outline, m_hidden);
    }

    void addCell(size_t column)
    {
        static const CellFormat general;
        const CellFormat &format = m_style < m_formats.size() ? m_formats[m_style] : general;
        m_writer.noteFormula(m_formula);
        if (m_type == "inlineStr")
            m_writer.addText(column, takeText(), format);
        else if (m_value.empty())
            m_writer.add(column, {}, m_hasFormula && m_type != "str" ? Declared::Unsaved : Declared::Written);
        else if (m_type.empty() || m_type == "n")
            m_writer.addNumber(column, numberIn(trimmed(m_value)), format);
        else if (m_type == "s")
            m_writer.addText(column, m_strings.at(size_t(std::clamp(numberIn(m_value), 0.0, 1e15))), format);
        else if (m_type == "b")
            m_writer.add(column, m_value == "0" ? "false" : "true", Declared::Written);
        else if (m_type == "e")
            m_writer.add(column, m_value, Declared::Error);
        else
            m_writer.addText(column, unescaped(m_value), format);
    }

    const SharedStrings &m_strings;
    const std::vector<CellFormat> &m_formats;
    SheetWriter &m_writer;
    qint64 m_line = 0;
    int m_outline = 0;
    bool m_hidden = false;
    int m_column = -1;
    size_t m_style = 0;
    std::string m_type;
    std::string m_value;
    std::string m_formula;
    bool m_hasFormula = false;
};
} // namespace

Result<QList<Sheet>> xlsxSheets(ZipArchive &archive, const Folder &work)
{
    QHash<QString, QString> worksheets;
    QHash<QString, QString> partsByType;
    TRY(forEachElement(archive, u"xl/_rels/workbook.xml.rels"_s,
                       [&](std::string_view, const XmlReader::Attributes &link) {
                           const QString target = link.text("Target");
                           const QString type = link.text("Type").section(u'/', -1);
                           (type == u"worksheet" ? worksheets[link.text("Id")] : partsByType[type]) =
                               target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(u"xl/"_s + target);
                       }));
    QList<Sheet> listed;
    bool from1904 = false;
    TRY(forEachElement(archive, u"xl/workbook.xml"_s,
                       [&](std::string_view name, const XmlReader::Attributes &attributes) {
                           from1904 = from1904 || (name == "workbookPr" && attributes.isSet("date1904"));
                           if (name == "sheet" && worksheets.contains(attributes.text("id")))
                               listed.append({.title = attributes.text("name"),
                                              .path = worksheets[attributes.text("id")],
                                              .hidden = attributes["state"].ends_with("idden")});
                       }));
    const auto has = [&](const QString &type) {
        return archive.names().contains(partsByType.value(type), Qt::CaseInsensitive);
    };
    SharedStrings strings;
    if (has(u"sharedStrings"_s))
        TRY(strings.read(archive, partsByType[u"sharedStrings"_s]));
    const std::vector<CellFormat> formats =
        has(u"styles"_s) ? TRY(cellFormats(archive, partsByType[u"styles"_s])) : std::vector<CellFormat>();
    QList<Sheet> sheets;
    for (const Sheet &sheet : std::as_const(listed)) {
        SheetWriter writer(work.file(u"%1.cells"_s.arg(sheets.size())), from1904);
        TRY(WorksheetReader(strings, formats, writer).read(archive, sheet.path));
        if (!writer.isEmpty())
            sheets << TRY(writer.finish(sheet.title, sheet.hidden));
    }
    return sheets;
}

} // namespace rowan

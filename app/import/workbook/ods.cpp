#include "import/workbook/workbooks.h"

#include "import/workbook/sheet_writer.h"
#include "import/workbook/xml_reader.h"
#include "tables/limits.h"

#include <map>
#include <set>

namespace rowan {

namespace {
class OdsReader : public XmlReader
{
public:
    explicit OdsReader(const Folder &work) : m_work(work) {}

    const QList<Sheet> &sheets() const { return m_sheets; }

private:
    struct OdsCell
    {
        size_t column = 0;
        size_t repeats = 1;
        int rowsSpanned = 1;
        std::string type;
        std::string value;
        std::string text;
        std::string formula;
        CellFormat format;
    };

    void start(std::string_view name, const Attributes &attributes) override
    {
        if (name == "table-cell" || name == "covered-table-cell") {
            startCell(attributes);
        } else if (name == "annotation") {
            m_inNote = true;
        } else if (name == "p" && m_inCell && !m_inNote) {
            m_cell.text += m_cell.text.empty() ? "" : "\n";
            collectTextIn(&m_cell.text);
        } else if (name == "s" && m_inCell && !m_inNote) {
            m_cell.text.append(size_t(std::clamp(attributes.number("c", 1), 1, 100)), ' ');
        } else if (name == "table-row") {
            m_rowRepeats = std::max(attributes.number("number-rows-repeated", 1), 1);
            m_rowHidden = !attributes["visibility"].empty() && attributes["visibility"] != "visible";
            m_column = 0;
        } else if (name == "table-row-group") {
            ++m_outline;
        } else if (name == "table" && !m_writer) {
            m_writer.emplace(m_work.file(u"%1.cells"_s.arg(m_sheets.size())), false);
            m_title = attributes.text("name");
            m_hidden = m_hiddenStyles.contains(std::string(attributes["style-name"]));
            m_line = 0;
        } else {
            readStyle(name, attributes);
        }
    }

    void readStyle(std::string_view name, const Attributes &attributes)
    {
        if (name == "style")
            m_style = attributes["name"];
        else if (name == "table-properties" && attributes["display"] == "false")
            m_hiddenStyles.insert(m_style);
        else if (name == "text-properties")
            m_formats[m_style].bold = attributes["font-weight"] == "bold";
        else if (name == "paragraph-properties") // A step is some tenths of a centimetre or an inch.
            m_formats[m_style].indent =
                int(std::ceil(std::clamp(numberIn(attributes["margin-left"]), 0.0, 5.0) * 8));
    }

    void startCell(const Attributes &attributes)
    {
        m_inCell = true;
        m_cell = {
            m_column,
            size_t(std::clamp<int>(attributes.number("number-columns-repeated", 1), 1, limits::columns)),
            attributes.number("number-rows-spanned", 1), std::string(attributes["value-type"])};
        for (const char *holder : {"value", "date-value", "time-value", "boolean-value"})
            m_cell.value += attributes[holder];
        m_cell.formula = attributes["formula"];
        if (const auto format = m_formats.find(std::string(attributes["style-name"]));
            format != m_formats.end())
            m_cell.format = format->second;
        m_cell.format.number = {m_cell.type == "percentage" ? NumberFormat::Kind::Percent
                                                            : NumberFormat::Kind::Number,
                                std::string(attributes["currency"])};
        m_column += m_cell.repeats;
    }

    void end(std::string_view name) override
    {
        if (name == "p") {
            collectTextIn(nullptr);
        } else if (name == "annotation") {
            m_inNote = false;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            m_inCell = false;
            // Its text shows the unit that its format gives it.
            if (const Cell shown(m_cell.text); shown.kind == CellKind::Number && !shown.number.unit.empty())
                m_cell.format.number.unit = shown.number.unit;
            if (m_cell.column < limits::columns && !(m_cell.value + m_cell.text + m_cell.formula).empty())
                m_row.push_back(m_cell);
        } else if (name == "table-row" && m_writer) {
            writeRows(*m_writer);
        } else if (name == "table-row-group") {
            --m_outline;
        } else if (name == "table" && m_writer) {
            if (const Result<Sheet> sheet = m_writer->finish(m_title, m_hidden); !sheet)
                refuse(sheet.error());
            else if (!m_writer->isEmpty())
                m_sheets << *sheet;
            m_writer.reset();
        }
    }

    void writeRows(SheetWriter &writer)
    {
        // A few bytes can ask for a cell to be repeated across a whole sheet.
        constexpr qint64 bytesPerCell = 40;
        for (const OdsCell &cell : m_row)
            m_allowance -= qint64(cell.repeats * (cell.text.size() + bytesPerCell)) * m_rowRepeats;
        if (m_allowance < 0)
            refuse({Tr::tr("It repeats its cells past the limit."), Tr::tr("Export it as CSV.")});
        for (int repeat = 1; repeat <= m_rowRepeats && !m_row.empty() && m_allowance >= 0; ++repeat) {
            for (const OdsCell &cell : m_row) {
                writer.noteFormula(cell.formula);
                writer.merge({m_line + repeat, m_line + repeat + cell.rowsSpanned - 1, int(cell.column)});
                for (size_t column = cell.column; column < cell.column + cell.repeats; ++column)
                    writeCell(cell, column, writer);
            }
            writer.endRow(m_line + repeat, m_outline, m_rowHidden);
        }
        m_line += m_rowRepeats;
        m_row.clear();
    }

    static void writeCell(const OdsCell &cell, size_t column, SheetWriter &writer)
    {
        Moment length;
        if (!cell.formula.empty() && (cell.text.starts_with('#') || cell.text.starts_with("Err:")) &&
            isMissingMarker(cell.text))
            writer.add(column, cell.text, Declared::Error);
        else if (cell.type.empty() && cell.text.empty())
            writer.add(column, {}, Declared::Unsaved);
        else if ((cell.type == "float" && !isPaddedCode(cell)) || cell.type == "percentage" ||
                 cell.type == "currency")
            writer.addNumber(column, numberIn(cell.value), cell.format);
        else if (cell.type == "time" && scanMoment(cell.value, length))
            writer.addNumber(column, double(length.microseconds) / 86'400e6, {{NumberFormat::Kind::Clock}});
        else if (cell.type == "date" || cell.type == "boolean")
            writer.add(column, cell.value, Declared::Written);
        else
            writer.addText(column, cell.text, cell.format);
    }

    static bool isPaddedCode(const OdsCell &cell)
    {
        return cell.text.size() > 1 && cell.text[0] == '0' && std::ranges::all_of(cell.text, isDigit);
    }

    const Folder &m_work;
    QList<Sheet> m_sheets;
    std::string m_style;
    std::set<std::string> m_hiddenStyles;
    std::map<std::string, CellFormat> m_formats;
    std::optional<SheetWriter> m_writer;
    QString m_title;
    bool m_hidden = false;
    qint64 m_allowance = limits::unpackedArchiveBytes;
    qint64 m_line = 0;
    int m_outline = 0;
    int m_rowRepeats = 1;
    bool m_rowHidden = false;
    std::vector<OdsCell> m_row;
    size_t m_column = 0;
    OdsCell m_cell;
    bool m_inCell = false;
    bool m_inNote = false;
};
} // namespace

Result<QList<Sheet>> odsSheets(ZipArchive &archive, const Folder &work)
{
    OdsReader reader(work);
    TRY(reader.read(archive, u"content.xml"_s));
    return reader.sheets();
}

} // namespace rowan

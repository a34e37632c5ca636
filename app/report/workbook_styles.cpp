#include "report/workbook_styles.h"

#include "base/format.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan {

namespace {
QString formatCodeOf(const Column &column)
{
    using Kind = Meaning::Kind;
    const Meaning &meaning = column.meaning;
    if (column.isDate())
        return column.type == ColumnType::Date ? uR"(yyyy\-mm\-dd)"_s : uR"(yyyy\-mm\-dd\ hh:mm:ss)"_s;
    if (!column.isNumber())
        return column.type == ColumnType::Time ? u"h:mm:ss"_s : QString();
    if (meaning.kind == Kind::Duration)
        return u"[h]:mm:ss"_s;
    if (meaning.kind == Kind::Percent)
        return column.type == ColumnType::Integer ? u"0%"_s : u"0.0#%"_s;
    if (meaning.kind != Kind::Money && meaning.kind != Kind::Count && meaning.unit.isEmpty() &&
        meaning.scale == 1)
        return {};
    QString digits = u"#,##0"_s;
    if (column.type == ColumnType::Decimal)
        digits += meaning.kind == Kind::Money ? u".00"_s : u".0##"_s;
    // The unit comes from a file, so it is kept to what cannot end its quotes.
    static const QRegularExpression unsafe(uR"(["\\\p{C}])"_s);
    const QStringList around =
        withMeaning(u"\n"_s, {meaning.kind, QString(meaning.unit).remove(unsafe).left(20), meaning.scale})
            .split(u'\n');
    const auto quoted = [](const QString &text) { return text.isEmpty() ? text : u'"' + text + u'"'; };
    return quoted(around.value(0)) + digits + quoted(around.value(1));
}
} // namespace

int WorkbookStyles::styleFor(const Column &column)
{
    const QString code = formatCodeOf(column);
    if (code.isEmpty())
        return 0;
    if (!m_formats.contains(code))
        m_formats << code;
    return header + 1 + int(m_formats.indexOf(code));
}

QString WorkbookStyles::xml() const
{
    constexpr int firstOwnFormat = 164;
    QString formats;
    QString styles;
    for (qsizetype index = 0; index < m_formats.size(); ++index) {
        const QString id = QString::number(firstOwnFormat + index);
        formats += uR"(<numFmt numFmtId="%1" formatCode="%2"/>)"_s.arg(id, m_formats[index].toHtmlEscaped());
        styles += uR"(<xf numFmtId="%1" applyNumberFormat="1"/>)"_s.arg(id);
    }
    return (formats.isEmpty() ? formats : u"<numFmts>"_s + formats + u"</numFmts>"_s) +
           uR"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
           R"(<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>)"
           R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
           R"(<cellXfs><xf/><xf fontId="1" applyFont="1"/>%1</cellXfs>)"
           R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)"_s.arg(
               styles);
}

QString spreadsheetNumber(const Column &column)
{
    QString name = quoteName(column.name);
    const Meaning &meaning = column.meaning;
    if (meaning.kind == Meaning::Kind::Duration)
        return name + u" / 86400"_s;
    if (meaning.kind == Meaning::Kind::Percent)
        return name + u" / "_s + QString::number(100 / meaning.scale);
    if (meaning.computed && meaning.places >= 0 && column.type == ColumnType::Decimal)
        return u"round(%1, %2)"_s.arg(name, QString::number(meaning.places));
    return name;
}

} // namespace rowan

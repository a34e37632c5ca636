#include "import/workbook/number_format.h"

#include "base/meaning.h"
#include "import/cells/number.h"

#include <QRegularExpression>

namespace rowan {

namespace {
using FormatKind = NumberFormat::Kind;

NumberFormat builtInFormat(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(9, 10))
        return {FormatKind::Percent};
    // 45 is mm:ss, 46 [h]:mm:ss, and 47 mm:ss.0.
    if (within(45, 47))
        return {FormatKind::Duration};
    if (within(18, 21) || within(32, 35))
        return {FormatKind::Clock};
    // Those from 27 on are East Asian and Thai.
    return {within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? FormatKind::Date
                                                                                 : FormatKind::Number};
}

/// The currency or measure among a format's literal text.
std::string unitOfFormat(const QString &section)
{
    static const QRegularExpression literal(
        uR"re(\[\$([^-\]]+)|"([^"]+)"|_.|\*.|\[[^\]]*\]|((?:\\?[^\s\d#?,.;()_*"\[\]\\+-])+))re"_s);
    for (const QRegularExpressionMatch &match : literal.globalMatch(section)) {
        const std::string text =
            (match.captured(1) + match.captured(2) + match.captured(3)).remove(u'\\').trimmed().toStdString();
        if (isUnit(text, false) || (match.hasCaptured(1) && !text.empty()))
            return text;
    }
    return {};
}
} // namespace

NumberFormat readNumberFormat(int id, const QString &code)
{
    static const QRegularExpression literals(
        uR"("[^"]*"|\\.|_.|\*.|\[(?![hms]+\])[^\]]*\]|General|Standard)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression mask(u"^0[0-]*0$"_s);
    if (code.isEmpty())
        return builtInFormat(id);
    if (const QString plain = QString(code).remove(u'\\').remove(u'"'); plain.contains(mask))
        return {FormatKind::Padded, plain.toStdString()};
    const QString parts = QString(code).remove(literals).section(u';', 0, 0).toLower();
    if (parts.contains(u'['))
        return {FormatKind::Duration};
    const bool clock = parts.contains(u'h') || parts.contains(u"ss");
    if (parts.contains(u'y') || parts.contains(u'd') ||
        (parts.contains(u'm') && !clock && !parts.contains(u'0')))
        return {FormatKind::Date};
    if (clock)
        return {parts.contains(u'h') ? FormatKind::Clock : FormatKind::Duration};
    if (parts.contains(u'%'))
        return {FormatKind::Percent};
    return {FormatKind::Number, unitOfFormat(code.section(u';', 0, 0))};
}

} // namespace rowan

#include "answer/figures.h"

#include "base/text.h"
#include "import/cells/number.h"

#include <QRegularExpression>

namespace rowan {

namespace {
constexpr auto anyScript =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

struct Figure
{
    QString written;
    /// What it may mean: "1,234" is two things.
    QList<double> values;
};

const QHash<QString, double> &numberWords()
{
    static const auto words = [] {
        QHash<QString, double> found{
            {u"twice"_s, 2}, {u"double"_s, 2}, {u"triple"_s, 3}, {u"half"_s, 0.5}, {u"dozen"_s, 12}};
        // English, German, Portuguese, Spanish and French, less the words that also mean something else.
        const QStringList rows =
            u"2 two zwei dois duas deux;3 three drei três tres trois;4 four vier quatro cuatro quatre;5 five fünf cinco cinq;"
            "6 six sechs seis;7 seven sieben sete siete;8 eight acht oito ocho huit;9 nine neun nove nueve;10 ten zehn diez dix;11 eleven onze;"
            "12 twelve zwölf doze doce douze;13 thirteen;14 fourteen;15 fifteen;16 sixteen;17 seventeen;18 eighteen;19 nineteen;"
            "20 twenty zwanzig vinte veinte vingt;30 thirty;40 forty;50 fifty;60 sixty;70 seventy;80 eighty;90 ninety;"
            "100 hundred hundreds hundert cem cien;1000 thousand thousands tausend mil mille;"
            "1000000 million millions millionen milhão milhões millones;1000000000 billion billions milliarden bilhões"_s
                .split(u';');
        for (const QString &row : rows) {
            const QStringList parts = row.split(u' ');
            for (const QString &word : parts.mid(1))
                found.insert(word, parts[0].toDouble());
        }
        return found;
    }();
    return words;
}

QList<double> valuesOf(const QString &digits)
{
    std::string ascii;
    for (const QChar c : digits)
        ascii += c.isDigit() ? char('0' + c.digitValue()) : c.toLatin1();
    Number number;
    QList<double> values;
    if (scanNumber(ascii, number)) {
        for (const Number::Value &value : {number.point, number.comma}) {
            if (value.valid)
                values << value.real;
        }
    }
    return values;
}

QList<Figure> figuresIn(const QString &text)
{
    static const QRegularExpression token(u"(\\d+(?:[.,]\\d+)*)((?:[kKMB]|bn)\\b)?|\\p{No}|\\p{Latin}+"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    QList<Figure> figures;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            const QList<double> values = valuesOf(match.captured(1));
            // "1,2,3" and "3.4.2024" are several figures.
            if (values.isEmpty()) {
                for (const QString &part : match.captured(1).replace(u',', u'.').split(u'.'))
                    figures.append({part, valuesOf(part)});
                continue;
            }
            const QChar suffix = match.hasCaptured(2) ? match.captured(2).at(0).toLower() : QChar();
            Figure &figure = figures.emplace_back(match.captured(), values);
            for (double &value : figure.values)
                value *= suffix == u'k' ? 1e3 : (suffix == u'm' ? 1e6 : (suffix == u'b' ? 1e9 : 1));
        } else if (const auto word = numberWords().constFind(match.captured().toLower());
                   word != numberWords().cend()) {
            figures.append({match.captured(), {*word}});
        } else if (!match.captured().at(0).isLetter() && !QStringView(u"²³₂").contains(match.captured())) {
            figures.append({match.captured(), {}});
        }
    }
    return figures;
}

/// A verdict, and the stem by which a question would have raised it.
QList<std::pair<QRegularExpression, QRegularExpression>> verdicts()
{
    QList<std::pair<QRegularExpression, QRegularExpression>> found;
    const std::array<std::pair<QString, QString>, 3> patterns{{
        {u"rose|risen|grew|grown|increased|climbed|improved|doubled|tripled|went up|(?:is|are) (?:rising|growing|increasing)"_s,
         u"ris|rose|gr[eo]w|increas|climb|improv|doubl|tripl|up"_s},
        {u"fell|fallen|decreased|declined|dropped|shrank|halved|went down|(?:is|are) (?:falling|declining|decreasing)"_s,
         u"f[ae]ll|decreas|declin|drop|shr[iau]nk|halv|down"_s},
        {u"(?:is|are|was|were|not|no|an?) (?:statistically )?(?:in)?significant|significantly|(?:strongly|weakly|positively|negatively) (?:correlated|related)|(?:strong|weak) (?:positive |negative )?(?:correlation|relationship)"_s,
         u"signific|correlat"_s},
    }};
    for (const auto &[verdict, stem] : patterns) {
        // "Did it fall?" leaves the verdict open; "why did it fall?" and "which fell most?" have given it.
        found.append(
            {QRegularExpression(u"\\b(?:%1)\\b(?! …)(?! by …)"_s.arg(verdict), anyScript),
             QRegularExpression(
                 u"\\b(?:why|which|who|where|when|what (?:\\w+ )?(?:caused|drove|made)|how many)\\b[^?\\n]*\\b(?:%1)"_s
                     .arg(stem),
                 anyScript)});
    }
    return found;
}
} // namespace

void FigureRule::allowQuestion(const QString &question)
{
    m_questions += question + u'\n';
    allowText(question);
}

void FigureRule::allowNames(const QStringList &names)
{
    static const QRegularExpression year(u"(?<!\\d)(?:19|20)\\d\\d(?!\\d)"_s);
    for (const QString &name : names) {
        m_known += name + u'\n';
        // A column called item_42 must not license "42" as a result.
        if (std::ranges::any_of(name, [](QChar c) { return c.isLetter(); }) && !figuresIn(name).isEmpty())
            m_names << name << QString(name).replace(u'_', u' ').simplified();
        for (const QRegularExpressionMatch &match : year.globalMatch(name))
            m_numbers << match.captured().toDouble();
    }
    std::ranges::stable_sort(m_names, std::greater(), &QString::size);
}

void FigureRule::allowText(const QString &text)
{
    m_known += text + u'\n';
    for (const Figure &figure : figuresIn(text))
        m_numbers += figure.values;
}

void FigureRule::allowNumber(double value)
{
    value = std::abs(value);
    m_numbers << value;
    // A share may be told as a percentage, or as the rest: 0.05 as 5% or 95%.
    if (value > 0 && value < 1)
        m_numbers << value * 100 << 100 - value * 100;
    // The z-score of a 95% interval.
    if (value == 1.96)
        m_numbers << 95;
}

bool FigureRule::allows(double value) const
{
    return std::ranges::any_of(
        m_numbers, [value](double allowed) { return std::abs(allowed - std::abs(value)) <= 1e-9 * allowed; });
}

bool FigureRule::mentions(const QString &words) const
{
    return m_known.contains(words, Qt::CaseInsensitive);
}

QStringList FigureRule::violations(const QString &prose) const
{
    static const QRegularExpression listNumber(u"^\\s*\\d[.)] "_s, QRegularExpression::MultilineOption);
    static const QRegularExpression term(
        u"\\b(?:[QHR][1-4]|two-(?:sided|tailed|sample|way)|(?:first|second) half|double-\\w+)\\b"_s,
        anyScript);
    static const auto verdictPatterns = verdicts();
    QString text = QString(prose).remove(listNumber);
    for (const QString &name : m_names)
        text.replace(name, u" "_s, Qt::CaseInsensitive);
    text.remove(term);
    QStringList found;
    for (const Figure &figure : figuresIn(text)) {
        if (std::ranges::none_of(figure.values, [this](double value) { return allows(value); }))
            found << figure.written;
    }
    for (const auto &[verdict, given] : verdictPatterns) {
        if (const QRegularExpressionMatch match = verdict.match(text);
            match.hasMatch() && !m_questions.contains(given))
            found << match.captured();
    }
    found.removeDuplicates();
    return found;
}

} // namespace rowan

#include "agent/small_model.h"

#include "base/format.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan::small {

namespace {
constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

QString replaced(const QString &text, const QRegularExpression &pattern,
                 const std::function<QString(const QRegularExpressionMatch &)> &with)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + with(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

/// Names such as "Race caller" and "2008 status", which cannot be meant as SQL. Longest first.
QStringList namesOfSeveralWords(const Tables &tables, const QString &code)
{
    static const QRegularExpression words(u"\\A\\w+\\.?(?: \\w+\\.?)+\\z"_s, anyCase);
    QStringList names;
    for (const Table &table : tables) {
        for (const Column &column : table.columns) {
            const QStringList parts = column.name.split(u' ');
            if (code.contains(column.name, Qt::CaseInsensitive) && column.name.contains(words) &&
                indexOf(table.columns, parts.first()) < 0 && !findTable(tables, parts.first()) &&
                !std::ranges::all_of(parts, isReservedWord))
                names << column.name;
        }
    }
    std::ranges::sort(names, std::greater(), &QString::size);
    return names;
}
} // namespace

bool isSmallModel(const QString &name)
{
    // The first size counts: "30B-A3B" is a large model that uses a small part of itself at a time.
    static const QRegularExpression size(u"(?<![a-z\\d.])(?:(\\d+(?:\\.\\d+)?)b|\\d{3}m)(?![a-z])"_s,
                                         anyCase);
    const QRegularExpressionMatch match = size.match(name.section(u'/', -1));
    return match.hasMatch() && match.captured(1).toDouble() <= 4;
}

bool callsForPython(const QString &question)
{
    static const QRegularExpression statistics(
        u"python|pandas|numpy|scipy|sklearn|scikit|statsmodels|p-?value|significan|\\b[tzf]-?test|chi.?squared?|shapiro|"
        "anova|kolmogorov|mann.whitney|wilcoxon|spearman|regression|outlier|z-?score|normal(ly)? distribut|skew|kurtosis|"
        "imput|normali[sz]|cluster|forecast|predict|confidence interval"_s,
        anyCase);
    return question.contains(statistics);
}

QString nameFor(const QString &column, Language language)
{
    if (language == Language::Python)
        return u'\'' + QString(column).replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s) + u'\'';
    const QString readable = readableName(column);
    return readable == column || column.contains(u'`') ? readable : u'`' + column + u'`';
}

QList<Turn> examples(const Table &table, Language language)
{
    static const QRegularExpression blank(u"<(\\w+)>"_s);
    QHash<QString, QString> names;
    for (const Column &column : table.columns | std::views::reverse) {
        if (!table.columnsNamedByData.contains(column.name) && !isIdentifierName(column.name))
            names[column.isNumber() ? u"number"_s : (column.isDate() ? u"date"_s : u"text"_s)] = column.name;
    }
    QList<Turn> turns;
    const Json all = parseJson(resourceText(u"prompts/small-examples.json"_s).toUtf8());
    for (const Json &example : member(all, qPrintable(languageName(language)))) {
        bool complete = true;
        const auto filled = [&](const char *key, bool asCode) {
            return replaced(textAt(example, key), blank, [&](const QRegularExpressionMatch &match) {
                const QString kind = match.captured(1);
                complete = complete && (names.contains(kind) || kind == u"table");
                return kind == u"table" ? table.name
                                        : (asCode ? nameFor(names.value(kind), language) : names.value(kind));
            });
        };
        const Turn turn{filled("question", false),
                        {.parts = {{language, filled("code", true), filled("text", false)}}}};
        if (complete)
            turns.append(turn);
    }
    return turns;
}

QString mended(const StepPart &part, const Tables &tables)
{
    if (part.language == Language::Python) {
        static const QRegularExpression reading(
            u"^(\\w+) *= *(?:pd|pandas)\\.read_(?:csv|excel|parquet)\\(.*\\)$"_s,
            QRegularExpression::MultilineOption);
        return withoutSummaries(tables).size() == 1
                   ? QString(part.code).replace(reading, u"\\1 = "_s + tables.first().name)
                   : part.code;
    }
    QString pattern = uR"('(?:[^']|'')*'|"[^"]*"|--[^\n]*|`([^`]+)`)"_s;
    for (const QString &name : namesOfSeveralWords(tables, part.code))
        pattern += u"|(?<!\\w)(%1)(?!\\w)"_s.arg(QRegularExpression::escape(name));
    return replaced(part.code, QRegularExpression(u"(?|%1)"_s.arg(pattern), anyCase),
                    [](const QRegularExpressionMatch &match) {
                        return match.hasCaptured(1) ? quoteName(match.captured(1)) : match.captured();
                    });
}

} // namespace rowan::small

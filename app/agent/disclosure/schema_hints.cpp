#include "agent/disclosure/schema_hints.h"

#include "base/format.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// Rough costs in characters of naming a column, beyond the name itself, and of describing it.
constexpr qsizetype listingCost = 12;
constexpr qsizetype detailCost = 75;

QStringList wordStems(const QString &text)
{
    static const QRegularExpression boundary(u"(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|[^\\p{L}\\d]+"_s);
    QStringList words = text.split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.at(0).isDigit() ? QString::number(word.toLongLong())
                                    : word.toLower().left(word.size() > 3 && word.endsWith(u's')
                                                              ? std::min<qsizetype>(word.size() - 1, 6)
                                                              : 6);
    return words;
}

QString singular(const QString &name)
{
    QString bare = name.toLower().remove(u'_');
    return bare.endsWith(u"ies") ? bare.chopped(3) + u'y'
                                 : bare.left(bare.size() - (bare.endsWith(u's') ? 1 : 0));
}

QString qualified(const Table &table, const QString &column)
{
    return table.name + u'.' + readableName(column);
}

void addJoinsByName(const Table &one, const Table &other, QStringList &joins)
{
    for (const Column &column : one.columns) {
        const int same = indexOf(other.columns, column.name);
        const bool key = isIdentifierName(column.name) || (same == 0 && column.type == ColumnType::Text);
        if (same >= 0 && key && &one < &other && column.name.compare(u"id", Qt::CaseInsensitive) != 0)
            joins << qualified(one, column.name) + u" = "_s + qualified(other, other.columns[same].name);
        const int id = indexOf(other.columns, u"id"_s);
        if (id >= 0 && column.name.toLower().remove(u'_').remove(u' ') == singular(other.name) + u"id")
            joins << qualified(one, column.name) + u" = "_s + qualified(other, other.columns[id].name);
    }
}
} // namespace

QString commonPattern(const Frame &rows, int column)
{
    // Only plain punctuation survives: any other character could be a value by itself.
    static const QRegularExpression other(u"[^A9 .,:/()+#%_-]"_s);
    QHash<QString, int> counts;
    int filled = 0;
    for (const QVariantList &row : rows.rows) {
        QString pattern = row[column].toString();
        if (pattern.isEmpty())
            continue;
        ++filled;
        for (QChar &c : pattern)
            c = c.isDigit() ? u'9' : (c.isLetter() ? u'A' : c);
        if (pattern.size() <= 30 && pattern.contains(u'9'))
            ++counts[pattern.replace(other, u"?"_s)];
    }
    for (const auto &[pattern, count] : counts.asKeyValueRange()) {
        if (count * 2 > filled)
            return pattern;
    }
    return {};
}

QStringList likelyJoins(const Tables &tables)
{
    constexpr qsizetype most = 24;
    QStringList joins;
    for (const Table &table : tables) {
        for (const ForeignKey &key : table.foreignKeys) {
            const auto target = std::ranges::find_if(tables, [&](const Table &other) {
                return other.location == table.location &&
                       other.title.compare(key.table, Qt::CaseInsensitive) == 0;
            });
            if (target != tables.end())
                joins << qualified(table, key.column) + u" = "_s + qualified(*target, key.tableColumn);
        }
        for (const Table &other : tables) {
            if (&other != &table && table.foreignKeys.isEmpty() && other.foreignKeys.isEmpty() &&
                joins.size() < most)
                addJoinsByName(table, other, joins);
        }
    }
    return joins.mid(0, most);
}

ColumnSelection selectColumns(const Tables &tables, const QString &focus, qsizetype budget)
{
    struct Candidate
    {
        qsizetype table;
        int column;
        double score;
    };
    QHash<QString, int> frequency;
    qsizetype listing = 0;
    qsizetype count = 0;
    for (const Table &table : tables) {
        for (const Column &column : table.columns) {
            listing += column.name.size() + listingCost;
            ++count;
            for (const QString &word : wordStems(column.name))
                ++frequency[word];
        }
    }
    const QStringList asked = wordStems(focus);
    QList<Candidate> candidates;
    for (qsizetype index = 0; index < tables.size(); ++index) {
        const double tableScore =
            std::ranges::any_of(wordStems(tables[index].name),
                                [&asked](const QString &word) { return asked.contains(word); })
                ? 0.2
                : 0;
        for (int column = 0; column < tables[index].columns.size(); ++column) {
            const QString &name = tables[index].columns[column].name;
            // A word that few columns have says more. Among equals, the first columns of each table identify
            // its rows.
            double score =
                tableScore + (column < 6 ? 0.3 : 0) + (focus.contains(name, Qt::CaseInsensitive) ? 1 : 0);
            for (const QString &word : wordStems(name))
                score += asked.contains(word) ? 1.0 / std::sqrt(frequency[word]) : 0;
            candidates.append({index, column, score});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);

    ColumnSelection selection{QList<QList<int>>(tables.size()), QList<bool>(tables.size(), true),
                              listing + count * detailCost <= budget};
    const bool allNamed = listing <= budget * 2 / 3;
    qsizetype left = budget - (allNamed ? listing : 0);
    for (const Candidate &candidate : std::as_const(candidates)) {
        left -= detailCost +
                (allNamed ? 0 : tables[candidate.table].columns[candidate.column].name.size() + listingCost);
        if (left >= 0 || allNamed || selection.complete)
            selection.columns[candidate.table].append(candidate.column);
    }
    for (QList<int> &columns : selection.columns)
        std::ranges::sort(columns);
    if (allNamed && !selection.complete) {
        // Every column is named; the room that is left describes the tables nearest to the question.
        left = budget - listing;
        selection.detailed.fill(false);
        for (const Candidate &candidate : std::as_const(candidates)) {
            const qsizetype cost = tables[candidate.table].columns.size() * detailCost;
            if (!selection.detailed[candidate.table] && cost <= left) {
                selection.detailed[candidate.table] = true;
                left -= cost;
            }
        }
    }
    return selection;
}

bool listsOnlyColumns(const QString &code, const Tables &tables)
{
    static const QRegularExpression search(
        u"^(?:describe (\\w+)|select column_name(?:, column_type)? from \\(describe (\\w+)\\)(?: where column_name i?like '[^']*'(?: or column_name i?like '[^']*')*)?);?$"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = search.match(code.simplified());
    const Table *table = findTable(tables, match.captured(1) + match.captured(2));
    return table && table->columnsNamedByData.isEmpty();
}

QStringList meaningFacts(const Table &table, int column)
{
    const Column &described = table.columns[column];
    const Meaning &meaning = described.meaning;
    QStringList facts;
    if (!described.label.isEmpty() && !table.columnsNamedByData.contains(described.name))
        facts << u'"' + shortened(described.label.simplified(), 120) + u'"';
    if (meaning.kind == Meaning::Kind::Percent)
        facts << (meaning.scale == 1 ? u"already in percent"_s : u"a fraction"_s);
    else if (meaning.kind == Meaning::Kind::Duration)
        facts << u"a duration in seconds, which slots show as h:mm:ss"_s;
    else if (meaning.scale > 1)
        facts << u"in %1s of %2"_s.arg(QString::number(qint64(meaning.scale)),
                                       meaning.unit.isEmpty() ? u"units"_s : meaning.unit);
    else if (!meaning.unit.isEmpty() && !described.name.contains(meaning.unit, Qt::CaseInsensitive))
        facts << u"in "_s + meaning.unit;
    if (described.added && described.type == ColumnType::Boolean)
        facts << u"true for groups such as World; leave them out of counts, sums and rankings of countries"_s;
    return facts;
}

} // namespace rowan

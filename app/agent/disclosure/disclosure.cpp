#include "agent/disclosure/disclosure.h"

#include "agent/disclosure/schema_hints.h"
#include "agent/disclosure/summary/column_facts.h"
#include "agent/disclosure/summary/safe_rows.h"
#include "agent/small_model.h"
#include "answer/result_columns.h"
#include "base/format.h"
#include "base/log.h"
#include "engine/engine.h"
#include "sql/quoting.h"
#include "tables/personal_data.h"
#include "tables/profile.h"
#include "tables/row_view.h"
#include "workspace/engines.h"

#include <QRegularExpression>

namespace rowan {

namespace {
constexpr qint64 resultRows = 20;
constexpr qint64 sampleRows = 3;

constexpr qint64 patternRows = 200;
constexpr qsizetype cellLength = 60;
constexpr qsizetype resultColumns = 30;

/// As a JSON value on one line, so that no cell can pass for an instruction.
QString cellText(const QVariant &cell)
{
    if (cell.typeId() == QMetaType::Double)
        return QString::number(cell.toDouble(), 'g', 10);
    return QString::fromUtf8(toBytes(
        cell.typeId() == QMetaType::QString ? Json(shortened(cell.toString(), cellLength)) : toJson(cell)));
}

QString rowsText(const Frame &frame, qint64 count, const QList<int> &columns)
{
    QStringList lines;
    for (const QVariantList &row : frame.rows.mid(0, count)) {
        QStringList cells;
        for (const int column : columns)
            cells << cellText(row[column]);
        lines << u'[' + cells.join(u", ") + u']';
    }
    return lines.join(u'\n');
}

QList<int> firstColumns(qsizetype count)
{
    QList<int> columns(count);
    std::ranges::iota(columns, 0);
    return columns;
}

/// Whether what is known of its values comes from its first rows only.
bool isGlimpse(const Table &table)
{
    return table.partial || table.isSample();
}

/// Columns not named stay blank, since opening each one of a wide table is slow.
Result<Frame> firstRows(const Table &table, const QList<int> &columns, const Cancel &cancel)
{
    Frame head =
        columns.isEmpty()
            ? Frame()
            : TRY(fetchRows(table, {}, 0, table.columns.size() > 100 ? 20 : patternRows, columns, cancel));
    head.columns = table.columns;
    for (QVariantList &row : head.rows) {
        const QVariantList cells = std::exchange(row, QVariantList(table.columns.size()));
        for (const auto &[column, cell] : std::views::zip(columns, cells))
            row[column] = cell;
    }
    return head;
}

QString sizeOf(const Table &table)
{
    if (table.isSample() && table.remote.rows >= 0)
        return u"about %1 rows"_s.arg(table.remote.rows);
    return isGlimpse(table) ? u"many rows"_s : u"%1 rows"_s.arg(table.rowCount);
}

/// The most frequent values that have enough rows and pass `mayShow`.
QString categoriesText(const Table &table, const ColumnProfile &profile,
                       const std::function<bool(const QString &)> &mayShow)
{
    // Of very many values, a few show the form as well as a dozen do.
    const int room = profile.distinct > 100 ? 50 : 160;
    QStringList categories;
    for (const auto &[value, count] : profile.frequent) {
        if (count >= summary::leastRows && categories.join(u',').size() < room && mayShow(value.toString()))
            categories << cellText(value);
    }
    if (categories.isEmpty())
        return {};
    return (categories.size() == profile.distinct && !isGlimpse(table) ? u"values "_s : u"such as "_s) +
           categories.join(u", ");
}

/// What the column's values show, from the summary level up.
Result<QStringList> valueFacts(const Table &table, int column, bool exact, const Cancel &cancel)
{
    const ColumnProfile profile = TRY(profileColumn(table, column, ProfileDepth::Brief, cancel));
    QStringList facts;
    // The range of the first rows would mislead.
    if (profile.minimum.isValid() && !isGlimpse(table))
        facts << (exact ? cellText(profile.minimum) + u" to "_s + cellText(profile.maximum)
                        : TRY(summary::roughRange(table, column, cancel)));
    if (table.columns[column].type == ColumnType::Text) {
        if (exact || TRY(summary::isLabelColumn(table, column, {}, cancel)))
            facts << categoriesText(
                table, profile, [exact](const QString &value) { return exact || !isPersonalText(value); });
        else if (profile.distinct >= summary::leastRows && !isGlimpse(table))
            facts << u"about %1 different values"_s.arg(summary::roundedTo(double(profile.distinct), 2), 0,
                                                        'f', 0);
    }
    const bool isAboutFew = std::min(profile.missing, table.rowCount - profile.missing) < summary::leastRows;
    if (profile.missing > 0)
        facts << (isGlimpse(table) || (isAboutFew && !exact) ? u"has NULLs"_s
                                                             : u"%1 NULL"_s.arg(profile.missing));
    facts.removeAll(QString());
    return facts;
}

QString safeRowsText(const summary::SafeRows &safe)
{
    QStringList lines{u"Rounded, with ? for what is private:"_s};
    for (const auto &row : safe.rows) {
        QStringList cells;
        for (const std::optional<QVariant> &cell : row.mid(0, resultColumns))
            cells << (cell ? cellText(*cell) : u"?"_s);
        lines << u'[' + cells.join(u", ") + u']';
    }
    if (safe.someWithheld)
        lines << u"Groups of fewer than %1 rows are left out."_s.arg(summary::leastRows);
    return lines.join(u'\n');
}

/// The kind of a runtime error, from a fixed list, since everything after it may quote a cell.
QString errorKind(const QString &message)
{
    static const QRegularExpression kind(
        u"^(?:(?:Conversion|Invalid Input|Out of Range|Binder|Catalog|Parser|Permission|Out of Memory|Not implemented) Error|"
        "(?:Key|Value|Type|Attribute|Name|Index|ZeroDivision|Syntax|Indentation|Import|ModuleNotFound|Permission|Memory|LinAlg|FileNotFound|OS)Error)\\b"_s,
        QRegularExpression::MultilineOption);
    return kind.match(message).captured();
}
} // namespace

Disclosure::Disclosure(Sharing level, Tables tables, std::optional<Language> small, const QString &question)
    : m_level(level), m_tables(std::move(tables)), m_small(small)
{
    static const QRegularExpression apart(u"[^\\p{L}\\p{N}]+"_s);
    const QStringList typed = searchable(question).split(apart, Qt::SkipEmptyParts);
    for (Table &table : m_tables) {
        table.columnsNamedByData.removeIf([&typed](const QString &name) {
            const QStringList words = searchable(name).split(apart, Qt::SkipEmptyParts);
            return !words.isEmpty() &&
                   std::ranges::all_of(words, [&typed](const QString &word) { return typed.contains(word); });
        });
    }
}

QString Disclosure::columnName(const Table &table, int column) const
{
    const QString &name = table.columns[column].name;
    const bool hidden = m_level < Sharing::Samples && table.columnsNamedByData.contains(name);
    return hidden ? u"#%1"_s.arg(column + 1)
                  : (m_small ? small::nameFor(name, *m_small) : readableName(name)).replace(u'\n', u' ');
}

QString Disclosure::withoutDataNames(QString text) const
{
    if (m_level == Sharing::Samples)
        return text;
    for (const Table &table : m_tables) {
        for (const QString &name : table.columnsNamedByData)
            text.replace(name, columnName(table, indexOf(table.columns, name)), Qt::CaseInsensitive);
    }
    return text;
}

Result<QString> Disclosure::columnLine(const Table &table, int column, const Frame &head,
                                       const Cancel &cancel) const
{
    const Column &described = table.columns[column];
    QStringList facts = meaningFacts(table, column);
    if (const QString pattern = described.type == ColumnType::Text ? commonPattern(head, column) : QString();
        !pattern.isEmpty())
        facts << u"like "_s + pattern;
    if (m_level >= Sharing::Summary)
        facts += TRY(valueFacts(table, column, m_level == Sharing::Samples, cancel));
    return facts.isEmpty() ? QString() : u" -- "_s + facts.join(u"; ");
}

Result<QString> Disclosure::tableText(const Table &table, const QList<int> &columns, bool detailed,
                                      const Cancel &cancel) const
{
    QList<int> read = columns;
    read.removeIf([&](int column) {
        return !detailed || (m_level < Sharing::Samples && table.columns[column].type != ColumnType::Text);
    });
    const Frame head = TRY(firstRows(table, read, cancel));
    QStringList lines{u"TABLE %1 (%2)"_s.arg(table.name, sizeOf(table))};
    if (!table.summaryOf.isEmpty())
        lines
            << u"The totals and other summary rows taken out of the table above. Look figures up here; never sum them."_s;
    if (!table.notes.isEmpty())
        lines << u"The user notes: "_s + shortened(table.notes.simplified(), 1000);
    for (const int column : columns)
        lines << u"  %1 %2%3"_s.arg(columnName(table, column),
                                    table.remote.types.value(column, sqlType(table.columns[column])),
                                    detailed ? TRY(columnLine(table, column, head, cancel)) : QString());
    if (m_level < Sharing::Samples && !table.columnsNamedByData.isEmpty())
        lines
            << u"  The names of the #n columns are private. Write #n in SQL, and .iloc[:, n - 1] in Python."_s;
    if (columns.size() < table.columns.size() && table.isSample())
        lines << u"  and %1 more columns"_s.arg(table.columns.size() - columns.size());
    else if (columns.size() < table.columns.size())
        lines
            << u"  and %1 more columns; to find them, inspect: SELECT column_name FROM (DESCRIBE %2) WHERE column_name ILIKE '…'"_s
                   .arg(QString::number(table.columns.size() - columns.size()), table.name);
    if (detailed && m_level >= Sharing::Samples && !head.rows.isEmpty() && !columns.isEmpty())
        lines << u"First rows:"_s << rowsText(head, sampleRows, columns);
    return lines.join(u'\n');
}

Result<Disclosure::Schema> Disclosure::tables(const QString &focus, qsizetype budget,
                                              const Cancel &cancel) const
{
    const ColumnSelection selection = selectColumns(m_tables, focus, budget);
    QStringList texts;
    for (qsizetype index = 0; index < m_tables.size(); ++index)
        texts << TRY(tableText(m_tables[index], selection.columns[index], selection.detailed[index], cancel));
    if (const QStringList keys = likelyJoins(withoutSummaries(m_tables)); !keys.isEmpty())
        texts << u"Likely joins: "_s + withoutDataNames(keys.join(u"; "));
    if (const QString dialect = dialectNote(m_tables); !dialect.isEmpty())
        texts << dialect;
    return Schema{texts.join(u"\n\n"), selection.complete};
}

QList<Turn> Disclosure::examples() const
{
    return m_small ? small::examples(m_tables.first(), *m_small) : QList<Turn>();
}

Result<QString> Disclosure::valuesNamedIn(const QString &question, const Cancel &cancel) const
{
    constexpr qsizetype mostColumns = 40;
    constexpr qsizetype mostHints = 6;
    constexpr qsizetype mostTables = 4;
    if (m_level != Sharing::Samples)
        return QString();
    QStringList hints;
    for (const Table &table : m_tables.mid(0, mostTables)) {
        QStringList searches;
        for (int column = 0; column < table.columns.size() && searches.size() < mostColumns; ++column) {
            if (table.columns[column].type == ColumnType::Text)
                searches << u"SELECT DISTINCT %1 AS place, %2 AS cell FROM head"_s.arg(
                    QString::number(column), quoteName(table.columns[column].name));
        }
        if (searches.isEmpty())
            continue;
        const auto words = [](const QString &text) {
            return uR"((' ' || trim(regexp_replace(lower(strip_accents(%1)), '[^\pL\pN]+', ' ', 'g')) || ' '))"_s
                .arg(text);
        };
        // "Italy (ITA)" is named by "Italy".
        const QString cell = words(u"split_part(cell, ' (', 1)"_s);
        const Frame found = TRY(engine::query(
            u"WITH head AS (FROM %1 LIMIT 5000) FROM (%2) WHERE length(%3) > 4 AND contains(%4, %3) ORDER BY length(cell) DESC, place, cell LIMIT %5"_s
                .arg(table.scan(), searches.join(u" UNION ALL "), cell, words(quoteText(question)),
                     QString::number(mostHints)),
            cancel));
        for (const QVariantList &row : found.rows)
            hints << columnName(table, row[0].toInt()) + u" has "_s + cellText(row[1]);
    }
    return hints.isEmpty() ? QString() : u"\n(In the data, %1.)"_s.arg(hints.mid(0, mostHints).join(u"; "));
}

QString Disclosure::columns(const Table &result) const
{
    QStringList names;
    for (const int column : firstColumns(std::min(result.columns.size(), resultColumns)))
        names << columnName(result, column);
    // How many columns a pivot made is a count of the data's values.
    if (m_level < Sharing::Samples && !result.columnsNamedByData.isEmpty()) {
        names.removeIf([](const QString &name) { return name.startsWith(u'#'); });
        names << u"and columns named after values"_s;
    }
    return names.join(u", ");
}

QString Disclosure::resultRowsText(const AnswerPart &part, Workbench &bench, const Cancel &cancel) const
{
    constexpr qint64 listedNames = 200;
    if (m_level == Sharing::Samples)
        return rowsText(part.rows.head, resultRows,
                        firstColumns(std::min(part.result.columns.size(), resultColumns)));
    if (listsOnlyColumns(part.code, m_tables))
        return rowsText(part.rows.head, listedNames, {0});
    if (m_level == Sharing::Summary) {
        const summary::SafeRows safe = orEmpty(summary::safeRowsOf(part, resultRows, bench, cancel),
                                               "probing a result for the summary level");
        if (!safe.rows.isEmpty())
            return safeRowsText(safe) +
                   (part.result.rowCount > resultRows ? u"\nMore rows follow."_s : QString());
    }
    return u"Its values are private."_s;
}

QString Disclosure::result(const AnswerPart &part, Workbench &bench, const Cancel &cancel) const
{
    QStringList lines;
    if (part.result.isValid()) {
        // A count of rows can be a figure about few, or be made to spell out a cell.
        const qint64 count = part.result.rowCount;
        const QString size = m_level == Sharing::Samples
                                 ? u"%1 rows"_s.arg(count)
                                 : std::array{u"no rows"_s, u"one row"_s, u"many rows"_s}.at(
                                       size_t(std::min<qint64>(count, 2)));
        lines << u"Result: %1, with columns %2."_s.arg(size, columns(part.result));
        if (count > 0)
            lines << resultRowsText(part, bench, cancel);
    }
    if (!part.printed.isEmpty())
        lines << (m_level == Sharing::Samples
                      ? u"Printed:\n"_s + shortened(part.printed.section(u'\n', 0, resultRows), 2000)
                      : u"What it printed is private."_s);
    if (!part.images.isEmpty())
        lines << u"It drew a figure."_s;
    return lines.join(u'\n');
}

QString Disclosure::error(const Error &error, const StepPart &part) const
{
    if (error.kind == Error::Kind::Limit)
        return error.message;
    if (m_level == Sharing::Samples || error.kind == Error::Kind::Rejected)
        return shortened(withoutDataNames(error.message), 1200);
    const QString kind = errorKind(error.message);
    QString text = (kind.isEmpty() ? u"An error"_s : kind) + u" while running; its details are private."_s;
    // A Python traceback quotes the lines of the step, which the model wrote itself.
    if (part.language == Language::Python) {
        for (const QString &line : part.code.split(u'\n')) {
            if (!line.trimmed().isEmpty() && error.message.contains(u"    "_s + line.trimmed() + u'\n'))
                text += u"\nIn: "_s + line.trimmed();
        }
    }
    if (part.language == Language::Sql && (kind.startsWith(u"Conversion") || kind.startsWith(u"Invalid")))
        text +=
            u" Some cell does not fit a cast or a format: check the column's type, or use TRY_CAST or try_strptime."_s;
    return text;
}

QString Disclosure::finding(const Finding &finding) const
{
    if (m_level == Sharing::Samples)
        return (finding.message + u' ' + finding.objection).trimmed();
    return withoutDataNames(finding.objection.isEmpty() && m_level == Sharing::Summary ? finding.remark
                                                                                       : finding.objection);
}

QList<Turn> Disclosure::history(const QList<Turn> &turns) const
{
    QList<Turn> allowed = turns;
    allowed.removeIf([this](const Turn &turn) { return turn.sharing > m_level; });
    return allowed;
}

} // namespace rowan

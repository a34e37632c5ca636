#include "answer/presenter.h"

#include "answer/parameters.h"
#include "answer/result_columns.h"
#include "base/format.h"
#include "chart/fit.h"
#include "sql/lineage/scope.h"

#include <QRegularExpression>

namespace rowan {

namespace {
std::optional<QString> objectionFor(const QStringList &violations)
{
    if (violations.isEmpty())
        return std::nullopt;
    return u"The text states what was not computed: %1. Compute each figure, name or verdict as a column and write a {column} slot, or leave it out."_s
        .arg(violations.join(u", "));
}

/// Labels of the result that the text types out although nothing gave them: a guess at the winner.
QStringList guessedLabels(const AnswerPart &part, const QString &prose, const FigureRule &rule)
{
    constexpr qsizetype labelledRows = 50;
    QStringList guessed;
    for (const QVariantList &row : part.rows.head.rows.mid(0, labelledRows)) {
        for (const QVariant &cell : row) {
            const QString label = cell.typeId() == QMetaType::QString ? cell.toString().trimmed() : QString();
            if (label.size() < 3 || label[0].isLower() || !prose.contains(label) || rule.mentions(label) ||
                part.code.contains(label))
                continue;
            if (prose.contains(
                    QRegularExpression(u"(?<!\\w)%1(?!\\w)"_s.arg(QRegularExpression::escape(label)),
                                       QRegularExpression::UseUnicodePropertiesOption)))
                guessed << label;
        }
    }
    guessed.removeDuplicates();
    return guessed;
}

/// "{region} leads" above groups that nothing ranks. Groups of dates at least come in time order.
bool quotesUnrankedRow(const AnswerPart &part, const FilledText &text, const Tables &tables)
{
    const sql::Scope scope(part.tree, tables);
    const bool unranked = !scope.groupKeys().isEmpty() && scope.orderKeys().isEmpty() &&
                          part.result.columns.first().type == ColumnType::Text;
    const auto quotes = [&text](qint64 row) { return std::ranges::contains(text.values, row, &Slot::row); };
    return unranked && part.rows.rowCount > 1 && quotes(0) && !quotes(1);
}

/// With no result, what the code printed stands for it.
SlotRows printedAsRows(const AnswerPart &part)
{
    return {{{Column{u"result"_s}}, {{part.printed.trimmed()}}}, {}, 1};
}
} // namespace

Presenter::Presenter(const Question &question, const QList<Turn> &history, Tables tables)
    : m_tables(std::move(tables))
{
    for (const Turn &turn : history)
        m_rule.allowText(turn.question);
    m_rule.allowQuestion((question.context + u'\n' + question.text).trimmed());
    for (const Table &table : std::as_const(m_tables)) {
        m_rule.allowNames(QStringList{table.name, table.title} + namesOf(table.columns));
        m_rule.allowText(table.notes);
    }
}

FigureRule Presenter::ruleFor(const QList<AnswerPart> &parts) const
{
    FigureRule rule = m_rule;
    for (const AnswerPart &part : parts)
        allowParameters(part, rule);
    return rule;
}

std::optional<Presenter::Fault> Presenter::present(AnswerPart &part) const
{
    const FigureRule rule = ruleFor({part});
    const bool tabular = part.result.isValid();
    // A figure from Python is its own chart.
    if (tabular && (part.images.isEmpty() || !part.written.charts.isEmpty()))
        part.charts = fitCharts(part.written.charts, part.rows.head, part.rows.rowCount);
    for (ChartSpec &chart : part.charts) {
        chart.additive = additiveColumns(part.result);
        if (chart.title.contains(u'{') || !rule.violations(chart.title).isEmpty())
            chart.title.clear();
        // A small model calls its label "answer", as its examples do.
        const Json *item = chart.x == u"answer" ? sql::Scope(part.tree, m_tables).item(chart.x) : nullptr;
        const QString along = item && sql::isColumn(*item) ? sql::columnName(*item) : chart.x;
        // Pasted into a report, a chart has no question above it.
        if (chart.title.isEmpty() && chart.type <= ChartType::Pie && chart.y.size() == 1)
            chart.title = Tr::tr("%1 by %2")
                              .arg(chart.yTitle.isEmpty() ? humanized(chart.y[0]) : chart.yTitle,
                                   QString(along).replace(u'_', u' '));
    }
    part.text = tabular ? captionFor(part.rows)
                        : unfilled(part.printed.isEmpty() ? Tr::tr("The code drew this figure.")
                                                          : Tr::tr("The code printed this."));
    if (part.written.text.isEmpty())
        return std::nullopt;

    const Result<FilledText> filled = fillSlots(part.written.text, tabular ? part.rows : printedAsRows(part));
    if (!filled)
        return Fault{filled.error().message, true};
    const QString prose = filled->prose();
    if (const auto objection = objectionFor(rule.violations(prose)))
        return Fault{*objection};
    // Saying which names matched would tell the model that they are in the result.
    if (!guessedLabels(part, prose, rule).isEmpty())
        return Fault{
            u"The text types out a name that it should take from the result. Write a {column} slot for it."_s};
    if (tabular && quotesUnrankedRow(part, *filled, m_tables))
        return Fault{
            u"The text quotes the first row, but the query has no ORDER BY to decide which row that is."_s};
    part.text = *filled;
    return std::nullopt;
}

std::optional<QString> Presenter::objectionTo(const QString &text) const
{
    static const QRegularExpression slot(u"\\{[^{}]+\\}"_s);
    if (text.contains(slot))
        return u"Slots need code: use the action \"answer\"."_s;
    return objectionFor(m_rule.violations(text));
}

QStringList Presenter::allowedAssumptions(const QStringList &assumptions,
                                          const QList<AnswerPart> &parts) const
{
    const FigureRule rule = ruleFor(parts);
    QStringList allowed = assumptions;
    allowed.removeIf(
        [&rule](const QString &text) { return text.contains(u'{') || !rule.violations(text).isEmpty(); });
    return allowed;
}

} // namespace rowan

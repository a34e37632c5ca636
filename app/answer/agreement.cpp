#include "answer/agreement.h"

#include "base/log.h"
#include "engine/engine.h"
#include "sql/expression.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
QString comparable(const Column &column)
{
    const QString name = quoteName(column.name);
    if (column.isNumber())
        return name + u"::DOUBLE"_s;
    return name + (column.isDate() ? u"::TIMESTAMP::VARCHAR"_s : u"::VARCHAR"_s);
}

/// Whether the listed columns of both tables hold the same rows.
Result<bool> rowsAgree(const Table &one, const QList<int> &ours, const Table &other, const QList<int> &theirs,
                       bool ordered, const Cancel &cancel)
{
    const auto side = [ordered](const Table &table, const QList<int> &columns) {
        QStringList items;
        QStringList order;
        for (const int column : columns) {
            const QString name = u"c%1"_s.arg(items.size());
            items << comparable(table.columns[column]) + u" AS "_s + name;
            // Float noise must not decide the order.
            order << (table.columns[column].isNumber() ? u"TRY_CAST(%1 AS FLOAT)"_s.arg(name) : name);
        }
        const QString rows = u"SELECT %1 FROM %2"_s.arg(items.join(u','), table.scan());
        return ordered ? rows : u"FROM (%1) ORDER BY %2, %3"_s.arg(rows, order.join(u','), u"c0"_s);
    };
    QStringList tests;
    for (qsizetype index = 0; index < ours.size(); ++index) {
        const QString close = one.columns[ours[index]].isNumber()
                                  ? u" OR abs(a.c%1 - b.c%1) <= 1e-9 * greatest(abs(a.c%1), abs(b.c%1))"_s
                                  : QString();
        tests << (u"coalesce(a.c%1 IS NOT DISTINCT FROM b.c%1"_s + close + u", false)"_s).arg(index);
    }
    const QString sql = u"SELECT count(*) FILTER (NOT (%1)) FROM (%2) a POSITIONAL JOIN (%3) b"_s.arg(
        tests.join(u" AND "), side(one, ours), side(other, theirs));
    return TRY(engine::query(sql, cancel)).at(0, 0).toLongLong() == 0;
}

/// Whether each figure in the first part's text is in the same row of the second result.
bool figuresAgree(const AnswerPart &first, const AnswerPart &second)
{
    int compared = 0;
    for (const Slot &slot : first.text.values) {
        if (slot.row < 0)
            continue;
        const QVariant ours = first.rows.head.at(slot.row, slot.column);
        const auto matches = [&ours](const QVariant &theirs) {
            const bool numbers = (ours.typeId() == QMetaType::Double && theirs.canConvert<double>()) ||
                                 theirs.typeId() == QMetaType::Double;
            return numbers
                       ? ours.typeId() != QMetaType::QString && theirs.typeId() != QMetaType::QString &&
                             std::abs(ours.toDouble() - theirs.toDouble()) <= 1e-9 * std::abs(ours.toDouble())
                       : ours == theirs;
        };
        if (std::ranges::none_of(second.rows.head.rows.value(slot.row), matches))
            return false;
        ++compared;
    }
    return compared > 0;
}
} // namespace

Result<bool> resultsAgree(const Table &one, const Table &other, bool ordered, const Cancel &cancel)
{
    if (one.columns.size() > other.columns.size())
        return resultsAgree(other, one, ordered, cancel);
    if (one.rowCount != other.rowCount)
        return false;
    QList<int> ours;
    QList<int> theirs;
    for (int column = 0; column < one.columns.size(); ++column) {
        ours << column;
        for (int offset = 0; offset < other.columns.size() && theirs.size() < ours.size(); ++offset) {
            const int candidate = int((column + offset) % other.columns.size());
            if (!theirs.contains(candidate) &&
                one.columns[column].isNumber() == other.columns[candidate].isNumber() &&
                TRY(rowsAgree(one, {column}, other, {candidate}, ordered, cancel)))
                theirs << candidate;
        }
        if (theirs.size() < ours.size())
            return false;
    }
    return rowsAgree(one, ours, other, theirs, ordered, cancel);
}

bool isAsBefore(const Outcome &answer, const Earlier &earlier, const Cancel &cancel)
{
    const Table now = answer.parts.value(0).result;
    return earlier.text == answer.plainText() &&
           (!earlier.result.isValid() || !now.isValid() ||
            orEmpty(resultsAgree(earlier.result, now, false, cancel), "comparing two results"));
}

Check compareAnswers(const Outcome &first, const Outcome &second, const Cancel &cancel)
{
    const QString name = u"double_check"_s;
    if (second.parts.isEmpty() || !second.parts[0].result.isValid() || !first.parts.value(0).result.isValid())
        return {name, Check::Level::Warning,
                Tr::tr("The second attempt gave no result to compare. %1").arg(second.plainText())};
    const AnswerPart &ours = first.parts[0];
    const AnswerPart &theirs = second.parts[0];
    if (orEmpty(resultsAgree(ours.result, theirs.result, false, cancel), "comparing two results"))
        return {name, Check::Level::Ok,
                Tr::tr("Solved again without sight of the first code: the results agree.")};
    const bool listsMore = ours.result.rowCount != theirs.result.rowCount &&
                           (!sql::modifier(ours.tree, "LIMIT_MODIFIER").is_null() ||
                            !sql::modifier(theirs.tree, "LIMIT_MODIFIER").is_null());
    if (listsMore && figuresAgree(ours, theirs))
        return {
            name, Check::Level::Ok,
            Tr::tr(
                "Solved again without sight of the first code: the figures in the answer agree, though one result lists more rows.")};
    return {name, Check::Level::Warning,
            Tr::tr("Solved again without sight of the first code: the results differ. The second says: %1")
                .arg(second.plainText())};
}

} // namespace rowan

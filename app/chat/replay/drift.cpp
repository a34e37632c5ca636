#include "chat/replay/drift.h"

#include "base/format.h"
#include "chat/history/archive.h"
#include "chat/history/categories.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
using Kind = Drift::Difference::Kind;

QString spelling(const QString &name)
{
    return searchable(name).removeIf(
        [](QChar c) { return c.isSpace() || (c.isPunct() && c != u'%' && c != u'#'); });
}

/// For each old column, the position of the new one that stands for it, or -1.
QList<int> matchColumns(const Table &old, const Table &fresh, const Renames &renames)
{
    QList<int> matches;
    for (const Column &column : old.columns)
        matches << int(namesOf(fresh.columns).indexOf(renames.value(column.name, column.name)));
    QHash<QString, int> free;
    for (int position = 0; position < fresh.columns.size(); ++position) {
        const QString key = spelling(fresh.columns[position].name);
        if (!matches.contains(position))
            free[key] = free.contains(key) ? -2 : position;
    }
    for (qsizetype index = 0; index < matches.size(); ++index) {
        const QString key = spelling(old.columns[index].name);
        if (matches[index] < 0 && free.value(key, -1) >= 0)
            matches[index] = free.take(key);
    }
    return matches;
}

QString kindOf(const Column &column)
{
    const QString kind = column.isNumber()                 ? Tr::tr("numbers")
                         : column.isDate()                 ? Tr::tr("dates")
                         : column.type == ColumnType::Text ? Tr::tr("text")
                         : column.type == ColumnType::Time ? Tr::tr("times")
                                                           : Tr::tr("yes or no");
    return column.meaning.unit.isEmpty() ? kind : u"%1 (%2)"_s.arg(kind, column.meaning.unit);
}

Result<Drift> compare(const QString &chat, const Table &old, const Table &fresh, const Renames &renames,
                      const Cancel &cancel)
{
    constexpr qsizetype listedValues = 10;
    Drift drift{old.name, fresh.name};
    QList<int> matches = matchColumns(old, fresh, renames);
    const QMap<QString, QStringList> known = TRY(history::savedCategories(chat, old));
    Table adapted = fresh;
    QSet<int> accounted(matches.begin(), matches.end());
    for (int index = 0; index < old.columns.size(); ++index) {
        const Column &then = old.columns[index];
        const auto note = [&](Kind kind, const QStringList &now, const QString &message) {
            drift.differences.append({kind, then.name, now, message});
        };
        if (matches[index] < 0) {
            const Column guess = fresh.columns.value(index);
            if (index < fresh.columns.size() && !accounted.contains(index) && kindOf(guess) == kindOf(then)) {
                accounted << index;
                note(Kind::PerhapsRenamed, {guess.name},
                     Tr::tr("Column “%1” is missing, and may have been renamed “%2”.")
                         .arg(then.name, guess.name));
            } else {
                note(Kind::Missing, {}, Tr::tr("Column “%1” is missing.").arg(then.name));
            }
            continue;
        }
        const Column &now = fresh.columns[matches[index]];
        adapted.columns[matches[index]].name = then.name;
        if (now.name != then.name)
            note(
                Kind::Renamed, {now.name},
                Tr::tr("Column “%1” is now called “%2”, and is used in its place.").arg(then.name, now.name));
        if (kindOf(now) != kindOf(then)) {
            note(Kind::Retyped, {},
                 Tr::tr("Column “%1” held %2, and now holds %3.").arg(then.name, kindOf(then), kindOf(now)));
        } else if (known.contains(then.name)) {
            const auto values = TRY(history::categoriesOf(fresh, now.name, cancel));
            QStringList added = values.value_or(QStringList());
            added.removeIf([&](const QString &value) { return known[then.name].contains(value); });
            const QString listed =
                added.mid(0, listedValues).join(u", ") +
                (added.size() > listedValues ? u", "_s + Tr::tr("%1 more").arg(added.size() - listedValues)
                                             : QString());
            if (!values || !added.isEmpty())
                note(Kind::NewCategories, added,
                     values ? Tr::tr("Column “%1” has new values: %2.").arg(then.name, listed)
                            : Tr::tr("Column “%1” has many new values.").arg(then.name));
        }
    }
    QStringList items;
    QSet<QString> taken;
    for (const int position : std::as_const(matches))
        taken << adapted.columns.value(position).name.toLower();
    for (int position = 0; position < fresh.columns.size(); ++position) {
        const QString &name = fresh.columns[position].name;
        if (!matches.contains(position))
            adapted.columns[position].name = claimName(name, taken);
        items << quoteName(name) + u" AS "_s + quoteName(adapted.columns[position].name);
        if (!accounted.contains(position))
            drift.differences.append({Kind::NewColumn, name, {}, Tr::tr("Column “%1” is new.").arg(name)});
    }
    if (adapted.columns != fresh.columns) {
        drift.adapted =
            TRY(withRowsOf(adapted, u"SELECT %1 FROM %2"_s.arg(items.join(u','), fresh.scan()), cancel));
        drift.adapted.version += digestOf(items.join(u',').toUtf8());
    }
    return drift;
}
} // namespace

QString Drift::Difference::kindName() const
{
    switch (kind) {
    case Kind::Missing:
        return u"missing"_s;
    case Kind::Renamed:
        return u"renamed"_s;
    case Kind::PerhapsRenamed:
        return u"perhaps_renamed"_s;
    case Kind::Retyped:
        return u"retyped"_s;
    case Kind::NewColumn:
        return u"new_column"_s;
    case Kind::NewCategories:
        return u"new_categories"_s;
    }
    std::unreachable();
}

Result<QList<Drift>> findDrift(const QString &chat, const Tables &old, const Tables &fresh,
                               const Renames &renames, const Cancel &cancel)
{
    struct Pairing
    {
        double score;
        qsizetype old;
        qsizetype fresh;
    };
    QList<Pairing> pairings;
    for (qsizetype then = 0; then < old.size(); ++then) {
        for (qsizetype now = 0; now < fresh.size(); ++now) {
            const QList<int> matches = matchColumns(old[then], fresh[now], renames);
            const double shared =
                1 - double(matches.count(-1)) / double(std::max<qsizetype>(matches.size(), 1));
            // Sheets of the same shape are told apart by name. Sharing only a key does not make a table the
            // same.
            const bool named = old[then].title == fresh[now].title;
            // A table and its summary rows have the same columns.
            const bool sameKind = old[then].summaryOf.isEmpty() == fresh[now].summaryOf.isEmpty();
            if (sameKind && (shared > 0.5 || (shared > 0 && named) ||
                             (old.size() == 1 && withoutSummaries(fresh).size() == 1)))
                pairings.append({shared + (named ? 0.25 : 0), then, now});
        }
    }
    std::ranges::stable_sort(pairings, std::greater(), &Pairing::score);
    QList<Drift> drifts;
    for (const Pairing &pairing : std::as_const(pairings)) {
        if (!std::ranges::contains(drifts, old[pairing.old].name, &Drift::oldName) &&
            !std::ranges::contains(drifts, fresh[pairing.fresh].name, &Drift::newName))
            drifts << TRY(compare(chat, old[pairing.old], fresh[pairing.fresh], renames, cancel));
    }
    if (drifts.isEmpty())
        return fail(Tr::tr("No table in that file has the columns that this chat uses."),
                    Tr::tr("Choose a file of the same kind."));
    return drifts;
}

} // namespace rowan

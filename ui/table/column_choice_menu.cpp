#include "ui/table/column_choice_menu.h"

#include "tables/receipt_text.h"

namespace rowan {

namespace {
/// In the order of ColumnChoice.
QStringList readingNames()
{
    return {Tr::tr("Automatic"),         Tr::tr("Text"),
            Tr::tr("Number as 1,234.5"), Tr::tr("Number as 1.234,5"),
            Tr::tr("Date, day first"),   Tr::tr("Date, month first"),
            Tr::tr("Date, year first"),  Tr::tr("Time of day"),
            Tr::tr("Hours and minutes"), Tr::tr("Minutes and seconds")};
}

QList<std::pair<QString, Meaning>> meaningsFor(const Column &column)
{
    using Kind = Meaning::Kind;
    QList<std::pair<QString, Meaning>> meanings;
    if (column.isNumber())
        meanings = {{Tr::tr("Money"), {.kind = Kind::Money, .addsUp = true}},
                    {Tr::tr("Money in thousands"), {.kind = Kind::Money, .scale = 1e3, .addsUp = true}},
                    {Tr::tr("Money in millions"), {.kind = Kind::Money, .scale = 1e6, .addsUp = true}},
                    {Tr::tr("Price, which does not add up"), {.kind = Kind::Money}},
                    {Tr::tr("Count"), {.kind = Kind::Count, .addsUp = true}},
                    {Tr::tr("Percent: 15 is 15%"), Meaning::ofUnit(u"%"_s)},
                    {Tr::tr("Fraction: 0.15 is 15%"), Meaning::fraction()},
                    {Tr::tr("Duration in seconds"), {.kind = Kind::Duration, .addsUp = true}},
                    {Tr::tr("Plain number"), {.addsUp = true}},
                    {Tr::tr("Measurement, which does not add up"), {}}};
    if (column.type == ColumnType::Integer || column.type == ColumnType::Text)
        meanings += {{Tr::tr("Identifier"), {.kind = Kind::Identifier}},
                     {Tr::tr("Category"), {.kind = Kind::Category}}};
    return meanings;
}
} // namespace

QString describeChoice(const Column &column, const TableChoices &choices)
{
    const std::string name = column.name.toStdString();
    for (const auto &[text, meaning] :
         choices.meanings.contains(name) ? meaningsFor(column) : QList<std::pair<QString, Meaning>>()) {
        if (meaning == choices.meanings.at(name))
            return text;
    }
    return readingNames().at(choices.columns.contains(name) ? int(choices.columns.at(name)) : 0);
}

void addColumnChoices(QMenu &menu, const Table &table, int column,
                      const std::function<void(const ChangeChoices &)> &settle)
{
    const Column &described = table.columns[column];
    const std::string name = described.name.toStdString();
    const auto offer = [&](QMenu &within, const QString &text, const ChangeChoices &change) {
        within.addAction(text, &menu, [settle, change] { settle(change); });
    };
    offer(menu, readingNames().at(0), [name](TableChoices &choices) {
        choices.columns.erase(name);
        choices.meanings.erase(name);
    });
    // A source with types of its own has nothing to read differently.
    if (!table.receipt.columns.isEmpty() && !described.added) {
        QMenu &readings = *menu.addMenu(Tr::tr("Read as"));
        for (int index = 1; index < readingNames().size(); ++index)
            offer(readings, readingNames().at(index), [name, index](TableChoices &choices) {
                choices.columns[name] = ColumnChoice(index);
                choices.meanings.erase(name);
            });
    }
    menu.addSeparator();
    for (const auto &[text, meaning] : meaningsFor(described))
        offer(menu, text, [name, meaning](TableChoices &choices) { choices.meanings[name] = meaning; });
}

} // namespace rowan

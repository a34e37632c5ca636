#include "ui/table/reading_notices.h"

#include "tables/long_form.h"
#include "tables/receipt_text.h"
#include "tables/receipt_warnings.h"

#include <QPushButton>

namespace rowan {

namespace {
class NoticeList
{
public:
    NoticeList(const Table &table, std::function<void(const ChangeChoices &)> settle)
        : m_table(table), m_settle(std::move(settle))
    {
    }

    const QList<Notice *> &notices() const { return m_notices; }

    void addPrivacy()
    {
        if (m_table.hidden) {
            add(Notice::Tone::Info,
                Tr::tr("This sheet is hidden in its workbook, so it is kept from the model."));
            offer(Tr::tr("Use it in questions"), u"useHidden"_s,
                  [](TableChoices &choices) { choices.useHidden = true; });
        }
        if (m_table.headerInDoubt) {
            add(Notice::Tone::Warning,
                Tr::tr(
                    "Is the first row a header? It reads like a record, so it is kept as private as one until you say."));
            offer(Tr::tr("It is the header"), u"isHeader"_s,
                  [rows = m_table.receipt.headerRows](TableChoices &choices) { choices.headerRows = rows; });
            offer(Tr::tr("It is a record"), u"isRecord"_s,
                  [](TableChoices &choices) { choices.headerRows = 0; });
        } else if (!m_table.columnsNamedByData.isEmpty() && !m_table.receipt.columns.isEmpty()) {
            add(Notice::Tone::Info,
                Tr::tr("Some column names, such as “%1”, look like data. They are kept as private as cells.")
                    .arg(shortened(m_table.columnsNamedByData.first(), 40)));
            offer(Tr::tr("They are only names"), u"shareNames"_s,
                  [](TableChoices &choices) { choices.shareNames = true; });
        }
    }

    void addDoubts()
    {
        using Doubt = Reading::Doubt;
        const QList<TableChoices> orders{{.dateOrder = DateOrder::DayFirst},
                                         {.dateOrder = DateOrder::MonthFirst},
                                         {.dateOrder = DateOrder::YearFirst}};
        askAbout(Doubt::DateOrder, orders.first(2));
        askAbout(Doubt::YearOrder, orders);
        askAbout(Doubt::DecimalMark,
                 {{.decimalMark = DecimalMark::Comma}, {.decimalMark = DecimalMark::Point}});
        const auto &columns = m_table.receipt.columns;
        const auto assumed =
            std::ranges::find(columns, Reading::Durations::AssumedMinutes,
                              [](const ColumnReceipt &column) { return column.reading.durations; });
        if (assumed == columns.end())
            return;
        const QString name = m_table.columns[assumed - columns.begin()].name;
        add(Notice::Tone::Warning,
            Tr::tr("What does “%1” in “%2” mean?").arg(assumed->reading.example, name));
        for (const auto &[text, choice] :
             {std::pair{Tr::tr("Minutes and seconds"), ColumnChoice::MinutesSeconds},
              {Tr::tr("Hours and minutes"), ColumnChoice::HoursMinutes},
              {Tr::tr("Time of day"), ColumnChoice::TimeOfDay}})
            offer(text, u"duration%1"_s.arg(int(choice)),
                  [name, choice](TableChoices &choices) { choices.columns[name.toStdString()] = choice; });
    }

    void addLayout()
    {
        if (!m_table.summaryOf.isEmpty())
            add(Notice::Tone::Info,
                Tr::tr(
                    "These are the totals and other summary rows of “%1”. Questions can read them here, and sums there leave them out.")
                    .arg(m_table.summaryOf));
        if (!m_table.receipt.oddTotals.isEmpty())
            add(Notice::Tone::Warning, describeOddTotal(m_table, m_table.receipt.oddTotals.first()));
        if (m_table.receipt.longForm) {
            add(Notice::Tone::Info, Tr::tr("Each period is now a row of its own."));
            offer(Tr::tr("Back to columns"), u"wideForm"_s,
                  [](TableChoices &choices) { choices.longForm = false; });
        } else if (const QList<int> periods = periodColumns(m_table);
                   !periods.isEmpty() && !m_table.receipt.format.isEmpty() && !m_table.isSample()) {
            add(Notice::Tone::Info,
                Tr::tr(
                    "Periods run across the columns, from “%1” to “%2”. Trends are easier to ask about with a row for each.")
                    .arg(shortened(m_table.columns[periods.first()].name, 30),
                         shortened(m_table.columns[periods.last()].name, 30)));
            offer(Tr::tr("Turn into rows"), u"longForm"_s,
                  [](TableChoices &choices) { choices.longForm = true; });
        }
    }

private:
    void add(Notice::Tone tone, const QString &text) { m_notices << new Notice(tone, text); }

    void offer(const QString &text, const QString &name, const ChangeChoices &change)
    {
        m_notices.last()
            ->addButton(text, [settle = m_settle, change] { settle(change); })
            ->setObjectName(name);
    }

    void askAbout(Reading::Doubt doubt, const QList<TableChoices> &answers)
    {
        const QStringList names{u"firstMeaning"_s, u"secondMeaning"_s, u"thirdMeaning"_s};
        const auto &columns = m_table.receipt.columns;
        const auto column = std::ranges::find(
            columns, doubt, [](const ColumnReceipt &receipt) { return receipt.reading.doubt; });
        if (column == columns.end())
            return;
        const QString example = column->reading.example;
        add(Notice::Tone::Warning, Tr::tr("What does “%1” in “%2” mean? It stays text until you say.")
                                       .arg(example, m_table.columns[column - columns.begin()].name));
        for (qsizetype index = 0; index < answers.size(); ++index) {
            const QString meant = describeCellUnder(example, answers[index]);
            if (meant.isEmpty())
                continue;
            offer(meant, names[index], [answer = answers[index]](TableChoices &choices) {
                choices.dateOrder =
                    answer.dateOrder == DateOrder::Unknown ? choices.dateOrder : answer.dateOrder;
                choices.decimalMark = std::max(choices.decimalMark, answer.decimalMark);
            });
        }
    }

    const Table &m_table;
    std::function<void(const ChangeChoices &)> m_settle;
    QList<Notice *> m_notices;
};
} // namespace

QList<Notice *> readingNotices(const Table &table, const std::function<void(const ChangeChoices &)> &settle)
{
    NoticeList list(table, settle);
    list.addPrivacy();
    list.addDoubts();
    list.addLayout();
    return list.notices();
}

} // namespace rowan

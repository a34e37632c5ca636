#include "tests/support/basics/test_main.h"
#include "tests/support/tables/tables.h"
#include <QRandomGenerator>

namespace {
/// A random tidy table, laid out as one of the reports that people make.
class RandomReport
{
public:
    explicit RandomReport(quint32 seed)
        : m_random(seed), m_layout(Layout(m_random.bounded(5))),
          m_depth(m_random.bounded(1, m_layout == Layout::Unindented ? 3 : 5)),
          m_figures(m_random.bounded(1, 4)), m_cents(chance(2)), m_hasRate(chance(3)),
          m_indents(chance(2) || m_layout == Layout::Above),
          m_totalLabel(pick(
              {u"Total for %1"_s, u"Total %1"_s, u"%1 Total"_s, u"Summe %1"_s, u"Subtotal"_s, u"%1合计"_s}))
    {
        m_indents = m_indents && m_layout != Layout::Unindented && m_layout != Layout::Columns;
        if (chance(3))
            text = u"Quarterly review\n\n"_s;
        text += (m_layout == Layout::Columns ? u"area,unit,group,team,"_s.section(u',', 0, m_depth - 1) + u','
                                             : QString()) +
                u"item"_s + u",amount,units,hours"_s.section(u',', 0, m_figures) +
                (m_hasRate ? u",rate\n"_s : u"\n"_s);
        const qsizetype top = text.size();
        const Sums all = addChildren({});
        const QString grandTotal = line({pick({u"Total"_s, u"Grand total"_s, u"Gesamt"_s})}, all);
        if (m_layout == Layout::Above && chance(2))
            text.insert(top, grandTotal);
        else if (m_layout == Layout::Unindented || chance(2))
            text += grandTotal;
    }

    QString text;
    Json expected = Json::array();

private:
    enum class Layout { Below, BelowAndSpaced, Above, Unindented, Columns };
    using Sums = std::array<qint64, 3>;

    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }
    QString pick(const QStringList &options) { return options[m_random.bounded(int(options.size()))]; }
    QString newName()
    {
        const int number = m_names++;
        return pick({u"Rent"_s, u"North"_s, u"Köln"_s, u"Tools"_s, u"Audit fees"_s}) + u' ' +
               QChar(u'A' + number % 26) + QChar(u'a' + number / 26);
    }

    QString line(QStringList labels, const std::optional<Sums> &sums)
    {
        labels.resize(m_layout == Layout::Columns ? m_depth + 1 : 1);
        for (int figure = 0; figure < m_figures; ++figure)
            labels << (sums ? QString::number(double(sums->at(figure)) / (m_cents ? 100 : 1), 'f',
                                              m_cents ? 2 : 0)
                            : QString());
        if (m_hasRate)
            labels << (sums ? QString::number(m_rate = m_random.bounded(1, 99)) + u'%' : QString());
        return labels.join(u',') + u'\n';
    }

    /// In columns, a group's label is written only beside its first row.
    QStringList labelsFor(const QStringList &path, const QString &own)
    {
        if (m_layout != Layout::Columns)
            return {QString(m_indents ? path.size() * 2 : 0, u' ') + own};
        QStringList labels;
        for (const QString &group : path)
            labels << (m_written.contains(group) ? QString() : group);
        m_written += path;
        return labels << own;
    }

    Sums addLeaf(const QStringList &path)
    {
        const QString name = newName();
        Sums own{};
        for (qint64 &value : own)
            value =
                m_random.bounded(m_layout == Layout::Unindented || !chance(10) ? 100 : -20'000, 90'000) | 1;
        text += line(labelsFor(path, name), own);
        Json &row = expected.emplace_back(m_layout == Layout::Columns ? Json(path) : Json::array());
        row.push_back(name);
        for (int figure = 0; figure < m_figures; ++figure)
            row.push_back(double(own.at(figure)) / (m_cents ? 100 : 1));
        if (m_hasRate)
            row.push_back(m_rate);
        for (const QString &group : m_layout == Layout::Columns ? QStringList() : path)
            row.push_back(group);
        return own;
    }

    Sums addGroup(const QStringList &path)
    {
        const QString name = newName();
        const bool above = m_layout == Layout::Above || m_layout == Layout::Unindented;
        if (!above && m_layout != Layout::Columns)
            text += line(labelsFor(path, name), {});
        const qsizetype start = text.size();
        const Sums sums = addChildren(path + QStringList{name});
        if (above)
            text.insert(start, line(labelsFor(path, name), sums));
        else
            text += line(labelsFor(path, QString(m_totalLabel).replace(u"%1"_s, name)), sums);
        if (m_layout == Layout::BelowAndSpaced && path.isEmpty())
            text += u'\n';
        return sums;
    }

    Sums addChildren(const QStringList &path)
    {
        Sums sums{};
        const int fewest = path.isEmpty() || m_layout == Layout::Unindented || expected.empty() ? 2 : 1;
        for (int count = m_random.bounded(fewest, path.size() == m_depth ? 6 : 4); count > 0; --count)
            std::ranges::transform(sums, path.size() == m_depth ? addLeaf(path) : addGroup(path),
                                   sums.begin(), std::plus());
        return sums;
    }

    QRandomGenerator m_random;
    Layout m_layout;
    int m_depth;
    int m_figures;
    bool m_cents;
    bool m_hasRate;
    bool m_indents;
    QString m_totalLabel;
    int m_names = 0;
    int m_rate = 0;
    QStringList m_written;
};
} // namespace

class ReportRoundTripTest : public QObject
{
    Q_OBJECT

    static void addSeeds()
    {
        QTest::addColumn<int>("seed");
        const int seeds =
            qEnvironmentVariableIsSet("ROWAN_SEEDS") ? qEnvironmentVariableIntValue("ROWAN_SEEDS") : 400;
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

private slots:
    void tidyTablesComeBack_data() { addSeeds(); }
    void tidyTablesComeBack()
    {
        QFETCH(int, seed);
        const RandomReport report(seed);
        const Table table = tableFrom(report.text.toUtf8());
        QVERIFY2(parseJson(rowsOf(table)) == report.expected,
                 qPrintable(report.text + QString::fromUtf8(rowsOf(table))));
        QVERIFY2(table.receipt.oddTotals.isEmpty(), qPrintable(report.text));
    }

    void plainTablesLoseNoRow_data() { addSeeds(); }
    void plainTablesLoseNoRow()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        // Small figures add up by chance, and these names only sound like summaries.
        const QStringList names =
            u"Ann|Bo|Cy|Dan|Eve|Max|Min|All access|Sum 41|Net curtain|Gross|Mean Girls|Change bag|Last orders|Count Basie"_s
                .split(u'|');
        const int largest = std::array{4, 10, 40, 1000}.at(random.bounded(4));
        const int step = std::array{1, 5, 100}.at(random.bounded(3));
        const int figures = random.bounded(1, 4);
        const bool twoLabels = random.bounded(3) == 0;
        const int rows = random.bounded(3) == 0 ? random.bounded(3, 200) : random.bounded(3, 9);
        QString text = (twoLabels ? u"team,name"_s : u"name"_s) +
                       u",score,wins,cost"_s.section(u',', 0, figures) + u'\n';
        for (int row = 0; row < rows; ++row) {
            text += (twoLabels ? u"team %1,"_s.arg(random.bounded(4)) : QString()) +
                    names[random.bounded(int(names.size()))];
            for (int figure = 0; figure < figures; ++figure)
                text += u',' + (row > 1 && random.bounded(12) == 0
                                    ? QString()
                                    : QString::number(random.bounded(largest) * step));
            text += u'\n';
        }
        const Table table = tableFrom(text.toUtf8());
        QVERIFY2(table.rowCount == rows && table.columns.size() == figures + 1 + twoLabels, qPrintable(text));
    }
};

ROWAN_TEST_MAIN(ReportRoundTripTest)
#include "report_round_trip_test.moc"

#include "tests/support/basics/test_main.h"
#include "tests/support/tables/tables.h"
// Writes random tables in random dialects, and expects the same values back.

#include <QRandomGenerator>
#include <QStringEncoder>

namespace {

class RandomTable
{
public:
    explicit RandomTable(quint32 seed) : m_random(seed)
    {
        m_separator = pick({u","_s, u";"_s, u"\t"_s, u"|"_s});
        m_comma = chance(2);
        m_quoteAll = chance(4);
        m_dateFormat = pick({u"yyyy-MM-dd"_s, u"dd/MM/yyyy"_s, u"M/d/yyyy"_s, u"d.M.yyyy"_s, u"d MMM yyyy"_s,
                             u"MMMM d, yyyy"_s});
        const QString lineEnd = pick({u"\n"_s, u"\r\n"_s, u"\r"_s});
        QList<int> kinds{int(m_random.bounded(3))};
        QStringList names{u"first"_s};
        for (int count = m_random.bounded(1, 8); count > 0; --count) {
            kinds << int(m_random.bounded(6));
            names << pick({u"Größe"_s, u"net amount"_s, u"a, b"_s, u"x"_s}) + QChar(u'A' + char16_t(count));
        }
        QStringList lines = chance(4) ? QStringList{u"Monthly report"_s, QString()} : QStringList();
        lines << line(names);
        for (int row = 0, count = chance(12) ? 9000 : m_random.bounded(4, 60); row < count; ++row) {
            QStringList cells;
            Json &values = expected.emplace_back(Json::array());
            for (qsizetype column = 0; column < kinds.size(); ++column) {
                const auto [text, value] = column > 0 && row > 2 && chance(9) ? std::pair(QString(), Json())
                                                                              : cell(kinds[column], row == 0);
                cells << text;
                values.push_back(value);
            }
            lines << line(cells);
        }
        if (chance(4))
            lines << QString() << u"Source: the ledger"_s;
        const QString encoding =
            pick({u"UTF-8"_s, u"UTF-8"_s, u"UTF-16LE"_s, u"UTF-16BE"_s, u"windows-1252"_s});
        const QString mark =
            encoding.startsWith(u"UTF-16") || (encoding == u"UTF-8" && chance(2)) ? u"\ufeff"_s : QString();
        bytes = QStringEncoder(encoding)(mark + lines.join(lineEnd) + (chance(2) ? lineEnd : QString()));
        header = names;
    }

    QByteArray bytes;
    QStringList header;
    Json expected = Json::array();

private:
    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }
    QString pick(const QStringList &options) { return options[m_random.bounded(int(options.size()))]; }

    /// The first row's values settle the decimal mark and the date order.
    std::pair<QString, Json> cell(int kind, bool first)
    {
        if (kind == 0) {
            const int number = m_random.bounded(-90'000, 9'000'000);
            return {QString::number(number), number};
        }
        if (kind == 1) {
            const double number = m_random.bounded(-900'000, 90'000'000) / 100.0;
            return {QLocale(m_comma ? QLocale::German : QLocale::English).toString(number, 'f', 2), number};
        }
        if (kind == 2) {
            const QDate day =
                first ? QDate(2024, 1, 25) : QDate(1990, 1, 1).addDays(m_random.bounded(15'000));
            return {QLocale::c().toString(day, m_dateFormat), day.toString(Qt::ISODate)};
        }
        QString text = pick({u"Zoë"_s, u"São Paulo"_s, u"it's"_s, u"plain"_s, u"a;b"_s, u"Lee, Bo"_s,
                             u"say \"hi\""_s, u"two\nlines"_s, u"x|y"_s, u"tab\there"_s}) +
                       u" w"_s + QString::number(m_random.bounded(999));
        if (kind == 3)
            text = u"%1"_s.arg(first ? 7 : m_random.bounded(99'999), 5, 10, u'0');
        return {text, text};
    }

    QString line(QStringList cells) const
    {
        for (QString &cell : cells) {
            if (m_quoteAll || cell.contains(m_separator) || cell.contains(u'"') || cell.contains(u'\n'))
                cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
        }
        return cells.join(m_separator);
    }

    QRandomGenerator m_random;
    QString m_separator;
    QString m_dateFormat;
    bool m_comma = false;
    bool m_quoteAll = false;
};

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void valuesComeBack_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds =
            qEnvironmentVariableIsSet("ROWAN_SEEDS") ? qEnvironmentVariableIntValue("ROWAN_SEEDS") : 400;
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void valuesComeBack()
    {
        QFETCH(int, seed);
        const RandomTable written(seed);
        const Table table = tableFrom(written.bytes);
        QVERIFY2(namesOf(table.columns) == written.header,
                 written.bytes.left(300).replace('\0', "").replace('\r', '\n').constData());
        const Json rows = parseJson(rowsOf(table));
        for (size_t row = 0; row < written.expected.size(); ++row)
            QCOMPARE(toBytes(element(rows, row)), toBytes(written.expected[row]));
        QCOMPARE(rows.size(), written.expected.size());
    }
};

ROWAN_TEST_MAIN(RoundTripTest)
#include "round_trip_test.moc"

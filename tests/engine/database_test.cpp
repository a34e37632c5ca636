#include "engine/engine.h"
#include "sql/quoting.h"
#include "tests/support/basics/test_main.h"

class DatabaseTest : public QObject
{
    Q_OBJECT

private slots:
    void doesNotStartWithASettingThatItRefuses()
    {
        const auto database = Database::open({{u"memory_limit"_s, u"plenty"_s}});
        QVERIFY_CONTAINS(database.error_or(Error()).message, u"memory_limit");
    }

    void keepsTheLeastAndMostOfLongTextsWhole()
    {
        const QString file = scratchPath(u"t.parquet"_s);
        QVERIFY_OK(engine::query(u"COPY (SELECT 'a rather long text ' || range AS t FROM range(3)) TO "_s +
                                 quoteText(file)));
        QCOMPARE(rowsOf(*engine::query(u"SELECT min(t), max(t) FROM "_s + parquetScan(file))),
                 R"([["a rather long text 0","a rather long text 2"]])");
    }
};

ROWAN_TEST_MAIN(DatabaseTest)
#include "database_test.moc"

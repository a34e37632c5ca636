#include "sql/lineage/tables_read.h"
#include "tests/support/basics/test_main.h"

class TablesReadTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheTables_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("read");
        const auto add = [](const char *code, const char *read) {
            QTest::newRow(code) << QString::fromUtf8(code) << QString::fromUtf8(read);
        };
        add("SELECT count(*) AS customers FROM orders", "orders");
        add("SELECT customers, 'customers' FROM orders -- JOIN customers", "orders");
        add("FROM Orders o, main.\"customers\" WHERE day > 1", "orders customers");
        add("FROM orders JOIN (FROM day) USING (id) ORDER BY id, customers", "orders day");
        add("SELECT extract(year FROM day) FROM orders WHERE a IS DISTINCT FROM customers", "orders");
        add("WITH customers AS (SELECT DISTINCT who FROM orders) FROM customers", "orders");
        add("WITH customers AS (FROM customers WHERE active) FROM customers", "customers");
        add("FROM orders WHERE id IN (SELECT id FROM customers)", "orders customers");
        add("PIVOT orders ON day USING count(*)", "orders");
        add("DESCRIBE customers", "customers");
        add("result = df.customers.sum()  # not day", "orders");
        add("result = orders['customers'].max()", "orders");
        add("result = f'{len(customers)} a day'", "customers");
        add("df = customers.dropna()\nresult = df", "customers");
    }
    void findsTheTables()
    {
        QFETCH(QString, code);
        QFETCH(QString, read);
        QStringList names;
        for (const Table &table :
             tablesReadBy(code, code.contains(u"result =") ? Language::Python : Language::Sql,
                          {{u"orders"_s}, {u"customers"_s}, {u"day"_s}}))
            names << table.name;
        QCOMPARE(names.join(u' '), read);
    }
};

ROWAN_TEST_MAIN(TablesReadTest)
#include "tables_read_test.moc"

#include "platform/files.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/tables/tables.h"
#include "workspace/workspace.h"

namespace {
QString described(const Workspace &workspace)
{
    QStringList tables;
    for (const Table &table : workspace.tables())
        tables << u"%1:%2"_s.arg(table.name).arg(table.rowCount);
    return tables.join(u' ');
}

void settle(Workspace &workspace)
{
    workspace.refresh();
    waitFor([&workspace] { return !workspace.isBusy(); });
}
} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void namesInTheOrderOfOpeningWhicheverIsReadFirst()
    {
        Workspace workspace;
        workspace.setPreviews(false);
        bool overtook = false;
        connect(&workspace, &Workspace::tablesChanged, this,
                [&] { overtook = overtook || described(workspace) == u"sales:1"; });
        workspace.open(
            Source::at(writeFile(u"sales.csv"_s, QByteArray("k,v\n" + "a,1\n"_ba.repeated(4'000'000)))));
        workspace.open(Source::at(writeFile(u"sales.json"_s, "[{\"k\": \"a\", \"v\": 1}]")));
        settle(workspace);
        QVERIFY(overtook);
        QCOMPARE(described(workspace), u"sales:4000000 sales_2:1");

        workspace.close(u"sales"_s);
        Workspace reopened;
        reopened.restore(workspace.recipes());
        settle(reopened);
        QCOMPARE(described(reopened), u"sales_2:1");
    }

    void swapsNamesAtOnce()
    {
        Workspace workspace;
        workspace.keep(tableFrom("n\n1\n"), u"a"_s);
        workspace.keep(tableFrom("n\n1\n2\n"), u"b"_s);
        workspace.rename({{u"a"_s, u"b"_s}, {u"b"_s, u"a"_s}});
        QCOMPARE(described(workspace), u"b:1 a:2");
    }

    void dropsAStackWhileAPartIsMissing()
    {
        Workspace workspace;
        const QString second = writeFile(u"sales.csv"_s, "n\n3\n");
        workspace.open(Source::at(writeFile(u"sales.csv"_s, "n\n1\n2\n")));
        workspace.open(Source::at(second));
        settle(workspace);
        workspace.stack({u"sales"_s, u"sales_2"_s});
        settle(workspace);
        QCOMPARE(described(workspace), u"sales:3");

        QVERIFY(QFile::remove(second));
        settle(workspace);
        QCOMPARE(described(workspace), u"sales:2");
        QVERIFY_OK(saveFile(second, "n\n3\n4\n"));
        settle(workspace);
        QCOMPARE(described(workspace), u"sales:4");
    }

    void takesOnlyTheRecipesThatANameNeeds()
    {
        const Recipes all{{1, FromFile{u"/a"_s}, {{u"a"_s, u"a"_s}}},
                          {2, FromFile{u"/b"_s}, {{u"b"_s, u"b"_s}}},
                          {3, Stacked{{{1, u"a"_s}}}, {{u"both"_s, u"both"_s}}}};
        const Recipes needed = recipesFor({u"both"_s}, all);
        QCOMPARE(needed.size(), 2);
        QCOMPARE(needed[0].closed, QStringList{u"a"_s});
        QCOMPARE(needed[1].id, 3);
    }
};

ROWAN_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"

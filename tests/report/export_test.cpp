#include "platform/files.h"
#include "report/export.h"
#include "report/table_export.h"
#include "store/sqlite.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/command/command.h"
#include "ui/charts/widget_renderer.h"

namespace {
const QString markup = u"<script>x</script> [a](http://a.test) *b* | $c$"_s;

Result<QImage> draw(const ChartData &chart, double scale)
{
    return WidgetRenderer().image(chart, scale);
}

QString shownBy(const QString &markdown)
{
    QTextDocument document;
    document.setMarkdown(markdown);
    return document.toHtml().contains(u"href=") ? u"a link"_s : document.toPlainText();
}

/// Runs a script with the Python that ./run test sets up, which has all that a notebook would fetch.
QByteArray python(const QString &script, const QString &argument)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + u"/../notebook-python/bin/python"_s,
                  {u"-B"_s, u"" ROWAN_SOURCE_DIR "/tests/report/"_s + script, argument});
    process.waitForFinished(-1);
    return process.readAll().trimmed();
}
} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

    std::optional<TestChat> m_test;

    Report report(bool withCode = true)
    {
        Report whole{u"<b>Title</b>"_s, {}, withCode};
        for (const Answer &answer : m_test->chat.answers())
            whole.answers << m_test->chat.withOpenTables(answer.id);
        return whole;
    }

    QString exported(const QString &name, bool withCode = true)
    {
        const QString path = scratchPath(name);
        if (const auto written = exportReport(report(withCode), path, draw, {}); !written)
            QTest::qFail(qPrintable(written.error().text()), __FILE__, __LINE__);
        return path;
    }

private slots:
    void init()
    {
        m_test.emplace(QMap<QString, QByteArray>{
            {u"t.csv"_s, "name,n\n" + markup.toUtf8() + ",30\n=1+1,2\nplain,\nplain,1\n"}});
        m_test->chat.run(
            u"Who <i>leads</i>?"_s,
            {.parts = {{.code = u"SELECT name, sum(n) AS total FROM t GROUP BY 1 ORDER BY 2 DESC -- ```"_s,
                        .text = u"{name} **leads** <img src=x> ![i](http://a.test/i.png)"_s}}});
        m_test->last();
    }

    void writesAPageWhereTextStaysText()
    {
        const QString page = QString::fromUtf8(contentOf(exported(u"a.html"_s)));
        QVERIFY(!page.contains(u"<script") && !page.contains(u"<i>") && !page.contains(u"<a ") &&
                !page.contains(u"<img src=x"));
        QCOMPARE(page.count(u"<img "), page.count(u"<img src=\"data:image/png"));
        QCOMPARE(page.count(u"<img "), 1);
        QTextDocument document;
        document.setHtml(page);
        for (const QString &expected :
             {markup + u" leads"_s, u"Who <i>leads</i>?"_s, u"Warning: "_s, u"GROUP BY"_s})
            QVERIFY_CONTAINS(document.toPlainText(), expected);
        QVERIFY(!contentOf(exported(u"a.html"_s, false)).contains("GROUP BY"));
    }

    void writesMarkdownWhereTextStaysText()
    {
        const QString path = exported(u"my report.md"_s);
        const QString markdown = QString::fromUtf8(contentOf(path));
        QCOMPARE(shownBy(markdown).count(markup), 2);
        QVERIFY_CONTAINS(shownBy(markdown), u"DESC -- ```");
        const QString picture =
            QRegularExpression(u"\\]\\((my%20report_files/\\w+\\.png)\\)"_s).match(markdown).captured(1);
        QVERIFY(
            !QImage(QFileInfo(path).path() + u'/' + QUrl::fromPercentEncoding(picture.toUtf8())).isNull());
    }

    void paginatesAPdf()
    {
        for (int more = 0; more < 3; ++more)
            m_test->run(u"SELECT name, i FROM t, range(50) r(i)"_s);
        const QByteArray pdf = contentOf(exported(u"a.pdf"_s));
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Subtype /Image"));
        QCOMPARE_GE(pdf.count("/Type /Page\n"), 4);
    }

    void writesANotebookThatGetsTheSameNumbers()
    {
        m_test->run(u"SELECT count(*) AS n, '\\\"\"\"' AS odd FROM t"_s);
        m_test->run(u"t['n'] *= 2\nresult = df.n.sum()"_s, {}, Language::Python);
        const QString id = m_test->chat.id();
        m_test->chat.runSql(u"SELECT sum(n) AS n FROM t"_s,
                            Subset{u"t"_s, m_test->workspace.tables()[0].columns, u"n < 10"_s});
        m_test->last();
        m_test->run(u"SELECT sum(n) AS n FROM t"_s);
        const QString path = scratchPath(u"a.ipynb"_s);
        QCOMPARE(rowanCommand({u"export"_s, id, path}).said, QString());
        const QString source = m_test->workspace.tables()[0].location;
        QFile::remove(source);
        Json expected = Json::array();
        for (const Outcome &answer : outcomesOf(m_test->chat))
            expected.push_back(rowsToJson(answer.parts.value(0).rows.head));
        for (const QString &notebook : {path, exported(u"live.ipynb"_s)}) {
            const QByteArray said = python(u"run_notebook.py"_s, notebook);
            QVERIFY2(parseJson(said) == expected, said.constData());
        }
        QVERIFY_CONTAINS(rowanCommand({u"export"_s, id, path}).said, u"cannot be run in the notebook");
    }

    void writesWholeTables()
    {
        const Outcome answer = m_test->run(
            u"SELECT name, n, 0.1 + n / 4 AS \"<x>\", DATE '2024-02-29' AS d, TIMESTAMP '2024-02-29 10:30:05' AS m, TIME '07:08:09' AS h, "
            "n > 1 AS b, 12345678901234567 AS big, DATE '1850-01-01' AS old, ' a' || chr(10) || chr(1) || '_x0041_ ü😀' AS odd FROM t LIMIT 3"_s);
        const Json sheets = parseJson(python(u"read_workbook.py"_s, exported(u"a.xlsx"_s)));
        QCOMPARE(sheets.size(), 2U);
        const Json &rows = sheets.back();
        QCOMPARE(rows[0][2], "<x>");
        QCOMPARE(textOf(rows[1][0]), markup);
        QCOMPARE(toBytes(rows[2]), toBytes({"=1+1", 2.0, 0.6, "2024-02-29", "2024-02-29 10:30:05", "07:08:09",
                                            true, "12345678901234567", "1850-01-01", " a\n\x01_x0041_ ü😀"}));
        QCOMPARE(rows[3][1], "");

        const auto stored = Sqlite::open(exported(u"a.sqlite"_s), Sqlite::Mode::ReadOnly)
                                ->query(u"SELECT name, n, m, big FROM a_question"_s);
        QCOMPARE(stored->value(1),
                 (QVariantList{u"=1+1"_s, 2, u"2024-02-29 10:30:05"_s, 12345678901234567LL}));
        QVERIFY(stored->value(2).value(1).isNull());
        QVERIFY(contentOf(numberedPath(exported(u"a.csv"_s), 2)).contains("'=1+1,2,0.6"));
    }

    void carriesALongTableOnToFurtherSheets()
    {
        const QString path = scratchPath(u"long.xlsx"_s);
        QVERIFY_OK(
            exportTables({*materialize(u"SELECT range AS i FROM range(1048577)"_s, {}, {})}, path, {}, {}));
        const Json sheets = parseJson(python(u"read_workbook.py"_s, path));
        QCOMPARE(toBytes(sheets.front().back()) + toBytes(sheets.back()),
                 "[1048574.0][[\"i\"],[1048575.0],[1048576.0]]");
    }

    void leavesFilesAsTheyWereWhenItFails()
    {
        m_test->run(u"SELECT repeat(name, 1000) AS long FROM t"_s);
        const Cancel cancel;
        cancel.request();
        for (const QString &suffix : documentSuffixes() + tableExportSuffixes()) {
            const QString path = writeFile(u"old."_s + suffix, "old");
            QVERIFY(!exportReport(report(), path, draw, suffix == u"xlsx" ? Cancel() : cancel));
            QCOMPARE(contentOf(path), "old");
        }
        const QString source = m_test->workspace.tables()[0].location;
        const QByteArray before = contentOf(source);
        for (const QString &name : {u"link.html"_s, u"link-2.csv"_s}) {
            const QString link = scratchPath(name);
            QVERIFY(QFile::link(source, link));
            QVERIFY_CONTAINS(
                rowanCommand({u"export"_s, m_test->chat.id(), QString(link).remove(u"-2"_s)}).said,
                u"never changes");
        }
        QCOMPARE(contentOf(source), before);
    }

    void copiesForMailAndSpreadsheets()
    {
        m_test->run(u"FROM t WHERE n = 2"_s, u"{name}"_s);
        const Copy copy = *copyOf(m_test->chat.withOpenTables(2), draw, {});
        QCOMPARE(copy.text, u"'=1+1");
        QVERIFY(copy.html.contains(u"<table>") && copy.html.count(u"=1+1") == 2);
        QCOMPARE(copy.html.count(QRegularExpression(u"'(<b>)?=1\\+1"_s)), 2);
        QVERIFY(copyOf(m_test->chat.withOpenTables(1), draw, {})->html.contains(u"<img src=\"data:"));
    }
};

ROWAN_TEST_MAIN(ExportTest)
#include "export_test.moc"

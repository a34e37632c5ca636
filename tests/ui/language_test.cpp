#include "base/format.h"
#include "base/translations.h"
#include "chat/suggestions/starters.h"
#include "tables/row_view.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/window/driver.h"

#include <QMenuBar>
#include <QSignalSpy>
#include <QXmlStreamReader>

namespace {
const QByteArray sales =
    "day,region,revenue\n2024-03-28,North,1234.5\n2024-05-01,South,20000\n2024-05-02,South,1\n";

/// What a translation must keep: numbered places, counts, slots and options.
QStringList fixedPartsOf(const QString &text)
{
    QStringList parts;
    for (const auto &match : QRegularExpression(uR"(%L?[n\d]|\{[^}]*\}|--[a-z]+)"_s).globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

void checkMnemonics(const QList<QAction *> &actions)
{
    QSet<QString> taken;
    for (const QAction *action : actions) {
        const QString key = QKeySequence::mnemonic(action->text()).toString();
        QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
        taken << key;
        if (action->menu())
            checkMnemonics(action->menu()->actions());
    }
}
} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

    static void speak(const QString &language)
    {
        Jobs::sharedPool()->waitForDone();
        QVERIFY_OK(chooseLanguage(language));
        installTranslations();
    }
    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

private slots:
    void cleanup() { speak({}); }

    void translationsKeepTheirPlaces_data() { addLanguages(); }
    void translationsKeepTheirPlaces()
    {
        QFETCH(QString, language);
        QXmlStreamReader xml(contentOf(u"" ROWAN_SOURCE_DIR "/translations/rowan_%1.ts"_s.arg(language)));
        QString source;
        bool plural = false;
        int compared = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                plural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == (plural ? u"numerusform"_s : u"translation"_s)) {
                const QString text = xml.readElementText();
                QVERIFY2(!text.isEmpty() && fixedPartsOf(text) == fixedPartsOf(source) &&
                             text.count(u'&') == source.count(u'&'),
                         qPrintable(source));
                ++compared;
            }
        }
        QVERIFY(!xml.hasError() && compared > 0);
    }

    void menusAndStartersWork_data() { addLanguages(); }
    void menusAndStartersWork()
    {
        QFETCH(QString, language);
        speak(language);
        Driver ui;
        checkMnemonics(ui.window.menuBar()->actions());
        ui.drop(writeFile(u"sales.csv"_s, resourceText(u"samples/sales.csv"_s).toUtf8()));
        ui.find(u"starter"_s);
        QVERIFY(ui.window.minimumSizeHint().width() <= 1280 && ui.window.minimumSizeHint().height() <= 660);
        for (const Starter &starter : startersFor(ui.window.workspace().tables().first(), {}).value()) {
            ui.window.chat().run(starter.question, starter.step);
            const Outcome answer = ui.finished();
            QVERIFY(!answer.error);
            QCOMPARE(warningsOf(answer, u"figures"_s), u"");
        }
    }

    void theMenuChangesTheLanguage()
    {
        Driver ui;
        const QSignalSpy changed(&ui.window, &MainWindow::languageChanged);
        ui.window.findChild<QMenu *>(u"languages"_s)->actions().at(2)->trigger();
        QCOMPARE(changed.size(), 1);
        installTranslations();
        QCOMPARE(Tr::tr("%Ln row(s)", nullptr, 1200), u"1.200 Zeilen");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), u"Abbrechen");
    }

    void datesAreShownAndFoundAsTheLocaleWritesThem_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("en_US") << u"Mar 28, 2024"_s;
        QTest::newRow("en_GB") << u"28 Mar 2024"_s;
        QTest::newRow("de_DE") << u"28. März 2024"_s;
        QTest::newRow("pt_BR") << u"28 de mar. de 2024"_s;
        QTest::newRow("zh_CN") << u"2024年3月28日"_s;
    }
    void datesAreShownAndFoundAsTheLocaleWritesThem()
    {
        QFETCH(QString, shown);
        const Table table = tableFrom(sales);
        QLocale::setDefault(QLocale(QString::fromLatin1(QTest::currentDataTag())));
        QCOMPARE(formatCell(QDate(2024, 3, 28), {.grain = DateGrain::Day}), shown);
        QCOMPARE(*findRows(table, {.search = shown}, {}, {}).value(), std::vector<quint32>{0});
    }

    void peopleGetTheirLanguageAndProgramsDoNot()
    {
        Environment german = freshHome();
        german.insert({{u"LC_ALL"_s, u"de_DE.UTF-8"_s}});
        const QString file = writeFile(u"sales.csv"_s, sales + "x\n");
        ScriptedServer server;
        server.byQuestion[u"Wie viel?"_s] =
            ScriptedServer::answer(u"SELECT sum(revenue) AS n FROM sales"_s, u"{n:,.2f}"_s);
        const QStringList ask{u"ask"_s, file, u"-q"_s, u"Wie viel?"_s, u"--base-url"_s, server.baseUrl()};
        QVERIFY_CONTAINS(QString::fromUtf8(rowanCommand(ask, {}, german).out), u"21.235,50");
        QCOMPARE(textAt(parseJson(rowanCommand(ask + QStringList{u"--json"_s}, {}, german).out), "text"),
                 u"21,235.50");
        QVERIFY_CONTAINS(QString::fromUtf8(rowanCommand({u"inspect"_s, file}, {}, german).out),
                         u"unter der Tabelle");
        QVERIFY_CONTAINS(QString::fromUtf8(rowanCommand({u"inspect"_s, file, u"--json"_s}, {}, german).out),
                         u"\"reason\":\"note below the table\"");
        // This one comes from the confined process.
        QVERIFY_CONTAINS(rowanCommand({u"sql"_s, file, u"-e"_s, u"DROP TABLE sales"_s}, {}, german).said,
                         u"ändert");
    }
};

ROWAN_TEST_MAIN(LanguageTest)
#include "language_test.moc"

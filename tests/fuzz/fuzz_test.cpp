#include "tests/fuzz/parsers.h"
#include "tests/support/basics/test_main.h"

/// Replays the fuzzer's seeds, and every input on which it once broke a parser.
class FuzzTest : public QObject
{
    Q_OBJECT

private slots:
    void parsersKeepTheirPromises_data()
    {
        QTest::addColumn<QByteArray>("parser");
        QTest::addColumn<QString>("path");
        for (const QByteArray &parser : parserTrials().keys()) {
            const QDir folder(u"" ROWAN_SOURCE_DIR "/tests/fuzz/inputs/"_s + QString::fromLatin1(parser));
            QVERIFY(!folder.isEmpty());
            for (const QFileInfo &file : folder.entryInfoList(QDir::Files))
                QTest::newRow(parser + '/' + file.fileName().toUtf8()) << parser << file.filePath();
        }
    }
    void parsersKeepTheirPromises()
    {
        QFETCH(QByteArray, parser);
        QFETCH(QString, path);
        const char *broken = parserTrials()[parser](contentOf(path));
        QVERIFY2(!broken, broken);
    }
};

ROWAN_TEST_MAIN(FuzzTest)
#include "fuzz_test.moc"

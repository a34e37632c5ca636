#include "answer/answer.h"
#include "tests/support/basics/test_main.h"

namespace {
QString textOfAll(const QList<Message> &messages)
{
    QStringList texts;
    for (const Message &message : messages)
        texts << message.text;
    return texts.join(u' ');
}
} // namespace

class TranscriptTest : public QObject
{
    Q_OBJECT

private slots:
    void givesEachPromptAsItWasSent()
    {
        Transcript transcript;
        transcript.add(event::Briefed{{{Message::Role::User, u"q"_s}}});
        for (int call = 0; call < 5; ++call) {
            transcript.add(event::Called{call, u"r%1"_s.arg(call), {.promptTokens = 10}});
            transcript.add(event::Told{u"t%1"_s.arg(call)});
        }
        QCOMPARE(textOfAll(transcript.prompt(transcript.exchangeCount())),
                 u"q r0 t0 r1 t1 r2 t2 r3 t3 r4 t4");

        transcript.add(event::Briefed{{{Message::Role::User, u"shorter"_s}}, false});
        transcript.add(event::Called{1});
        transcript.add(event::Briefed{{{Message::Role::User, u"afresh"_s}}, true});
        QCOMPARE(transcript.exchangeCount(), 0);
        QCOMPARE(textOfAll(transcript.sent()[2]), u"q r0 t0 r1 t1");
        QCOMPARE(textOfAll(transcript.sent().last()), u"shorter r4 t4");
        QCOMPARE(transcript.usage().promptTokens, 50);
    }

    void namesItsRunsAndAccountsForThem()
    {
        Transcript transcript;
        const QString first = transcript.addRun(event::Ran::Purpose::Written, u"SELECT nope"_s);
        transcript.add(event::Found{first, event::Found::Kind::Error, u"No such column"_s});
        QCOMPARE_NE(transcript.addRun(event::Ran::Purpose::Rewritten, u"SELECT 1"_s), first);
        QCOMPARE(transcript.account().size(), 3);
        QCOMPARE(transcript.account()[1].detail, u"No such column");
    }

    void neverGivesARevisionsNumberToAnother()
    {
        Answer answer;
        answer.add({});
        answer.add({.cause = Revision::Cause::ChartChanged});
        answer.add({.cause = Revision::Cause::ChartChanged});
        QCOMPARE(answer.revisions.size(), 2);
        QCOMPARE(answer.current().number, 3);
        answer.currentNumber = 1;
        answer.add({.cause = Revision::Cause::ChartChanged});
        QCOMPARE(answer.revisions.size(), 3);
        QCOMPARE(answer.current().number, 4);
    }
};

ROWAN_TEST_MAIN(TranscriptTest)
#include "transcript_test.moc"

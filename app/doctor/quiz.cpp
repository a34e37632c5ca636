#include "doctor/quiz.h"

#include "agent/answer_loop.h"
#include "base/format.h"
#include "doctor/sample.h"

namespace rowan {

namespace {
using Level = Diagnosis::Level;

bool matches(const QVariant &cell, const QVariant &expected)
{
    if (expected.typeId() == QMetaType::QString)
        return cell == expected;
    // The model may round, and may give a share in percent.
    const auto near = [&cell](double value) {
        return std::abs(cell.toDouble() - value) <= std::abs(value) * 1e-3;
    };
    const double value = expected.toDouble();
    return expected.typeId() == QMetaType::Double ? near(value) || (value < 1 && near(value * 100))
                                                  : cell.toDouble() == value;
}

Diagnosis verdict(const QString &model, qsizetype right, qsizetype asked, const Usage &usage)
{
    const QString score = Tr::tr("%1 of %2 right, in %3 (%4).")
                              .arg(right)
                              .arg(asked)
                              .arg(formatSeconds(usage.seconds), costText(usage));
    if (right >= asked - 1)
        return {model, Level::Ok, score + u' ' + Tr::tr("It is good enough for everyday questions.")};
    if (right * 2 > asked)
        return {model, Level::Warning, score + u' ' + Tr::tr("It manages simple questions only."),
                Tr::tr("Read its code before you rely on an answer, or connect a stronger model.")};
    return {model, Level::Problem, score + u' ' + Tr::tr("It is not good enough."),
            Tr::tr("Connect a stronger model.")};
}

Result<Diagnosis> runQuiz(const Connection &connection, const Tell &tell, const Cancel &cancel)
{
    const Tables tables{TRY(sampleTable(cancel))};
    Workbench bench;
    bench.prepare(tables, {}, false);
    const Json questions = parseJson(resourceText(u"quiz.json"_s).toUtf8());
    qsizetype right = 0;
    Usage usage;
    for (const Json &entry : questions) {
        const QVariant expected =
            TRY(bench.execute({.code = textAt(entry, "sql")}, cancel)).rows.head.at(0, 0);
        const Request request{.question = {.text = textAt(entry, "question")},
                              .options = {.connection = connection, .caps = savedCaps()},
                              .tables = readyTables(tables)};
        const Revision revision = answerWithModel(bench, request, cancel).last();
        const Outcome &answer = revision.outcome;
        usage += revision.transcript.usage();
        // With no reply at all, it is the service that failed the quiz.
        if (answer.error && (revision.transcript.usage().completionTokens == 0 || answer.error->cancelled()))
            return std::unexpected(*answer.error);
        const bool correct =
            std::ranges::any_of(answer.parts.value(0).rows.head.rows.value(0),
                                [&](const QVariant &cell) { return matches(cell, expected); });
        right += correct ? 1 : 0;
        tell({request.question.text, correct ? Level::Ok : Level::Warning,
              correct ? answer.plainText()
                      : Tr::tr("The answer is %1, but it said: %2")
                            .arg(formatCell(expected, {}), shortened(answer.plainText(), 200))});
    }
    return verdict(connection.label(), right, std::ssize(questions), usage);
}
} // namespace

QList<Exam> quizExams(const Connection &connection)
{
    return {[connection](const Tell &tell, const Cancel &cancel) {
        const Result<Diagnosis> outcome = runQuiz(connection, tell, cancel);
        tell(outcome ? *outcome : Diagnosis::of(Tr::tr("Model"), std::unexpected(outcome.error())));
    }};
}

} // namespace rowan

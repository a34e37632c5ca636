#include "cli/answer_output.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/session.h"
#include "import/formats/download.h"
#include "report/list_values.h"

#include <QFile>

namespace rowan::cli {

namespace {
Result<QString> textAt(const QString &path)
{
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return fail(Tr::tr("Could not open %1: %2.").arg(path, file.errorString()));
    return QuestionList::textOf(file);
}
} // namespace

Result<ExitCode> askList(const Call &call, const Program &program)
{
    const QString text = TRY(textAt(call.questionList));
    const QuestionList list = TRY(QuestionList::parse(text));
    // With no table named, the addresses in the user's own list are what it is about.
    const QStringList files = call.files.isEmpty() ? webAddressesIn(text) : call.files;
    if (files.isEmpty()) {
        printError({Tr::tr("Name at least one file."), Tr::tr("See “rowan help”.")});
        return WrongCall;
    }
    Json values = Json::object();
    for (const QuestionList::Item &item : list.items)
        values[item.name.toStdString()] = nullptr;
    qsizetype done = 0;
    ExitCode code = Done;
    Session session(call);
    const auto deliver = [&](qsizetype index, const Revision &revision) {
        const Outcome &answer = revision.outcome;
        const QuestionList::Item &item = list.items[index];
        const Result<Json> value = valueFor(item, answer, program.draw(), {});
        values[item.name.toStdString()] = value.value_or(Json());
        code = value ? code : Failed;
        const QString line =
            u"[%1/%2] %3"_s.arg(QString::number(++done), QString::number(list.items.size()), item.name);
        printNote(value ? line : Tr::tr("%1 has no answer. %2").arg(line, value.error().text()));
        printWarnings(answer);
        if (call.stream)
            printJson({{"question", item.name},
                       {"answer", value.value_or(Json())},
                       {"status", value ? statusName(answer.status) : "failed"},
                       {"reason", value ? Json() : Json(value.error().text())},
                       {"warnings", answer.warnings()},
                       {"cached", revision.provenance.reused},
                       {"chat", session.chat().id()}});
        flushOutput();
    };
    QObject::connect(&session.chat(), &Chat::finished, &session.chat(),
                     [&](AnswerId id) { deliver(session.chat().positionOf(id), session.chat().shown(id)); });
    if (const Result<> opened = session.open(files)) {
        session.chat().append(list.questions());
        session.await();
    } else {
        for (int index = 0; index < list.items.size(); ++index)
            deliver(index, {.outcome = {.status = Outcome::Status::Failed, .error = opened.error()}});
    }
    if (!call.stream)
        printJson(values);
    TRY(session.chatSaved());
    return code;
}

} // namespace rowan::cli

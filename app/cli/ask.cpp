#include "cli/answer_output.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/session.h"

namespace rowan::cli {

Result<ExitCode> ask(const Call &call, const Program &program)
{
    if (!call.questionList.isEmpty())
        return askList(call, program);
    Session session(call);
    const Result<> opened = session.open(call.files);
    const QString chat = session.chat().id();
    ExitCode code = Done;
    Revision revision;
    const Outcome &answer = revision.outcome;
    for (qsizetype index = 0; index < call.questions.size(); ++index) {
        if (opened)
            session.chat().ask(call.questions[index], {}, index == 0 ? program.started : QElapsedTimer());
        revision = opened ? session.await()
                          : Revision{.outcome = {.status = Outcome::Status::Failed, .error = opened.error()}};
        TRY(call.json ? printAsJson(revision, chat) : printAsText(revision));
        printWarnings(answer);
        // A follow-up to a question that failed would be about something else.
        if (answer.error && !session.chatSaved())
            printError(session.chatSaved().error());
        if (answer.error)
            return std::unexpected(*answer.error);
        code = answer.status == Outcome::Status::Clarify ? AskedBack : Done;
    }
    if (code == Done)
        TRY(session.save(answer, program.renderer));
    TRY(session.chatSaved());
    return code;
}

} // namespace rowan::cli

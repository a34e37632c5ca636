#include "report/export.h"
#include "base/log.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/session.h"
#include "report/destination.h"

namespace rowan::cli {

Result<ExitCode> exportChat(const Call &call, const Program &program)
{
    const QString &path = call.files[1];
    const history::SavedChat saved = TRY(history::load(TRY(history::resolve(call.files[0]))));
    if (call.answer > saved.answers.size() || saved.answers.isEmpty())
        return fail(Tr::tr("That chat has %Ln answer(s).", nullptr, int(saved.answers.size())));
    Report report{saved.title, {}, call.withCode};
    for (const Answer &answer : saved.answers)
        report.answers << answer.current().outcome;
    Session session(call);
    // Only a notebook needs the tables themselves. It says so where one cannot be had.
    if (path.endsWith(u".ipynb", Qt::CaseInsensitive)) {
        session.chat().open(saved);
        succeeded(session.tables(), "opening a chat's tables");
        for (int index = 0; index < report.answers.size(); ++index)
            report.answers[index] = session.chat().withOpenTables(saved.answers[index].id);
    }
    TRY(checkDestination(path, report.sources()));
    if (call.answer > 0) {
        report.answers = report.answers.mid(call.answer - 1, 1);
        report.title = report.answers.first().question.simplified();
    }
    for (const QString &warning : TRY(exportReport(report, path, program.draw(), {})))
        printNote(Tr::tr("Warning: %1").arg(warning));
    return Done;
}

} // namespace rowan::cli

#include "cli/commands.h"
#include "cli/output.h"
#include "doctor/checkup.h"
#include "doctor/quiz.h"

#include <QEventLoop>

namespace rowan::cli {

Result<ExitCode> doctor(const Call &call, const Program &)
{
    const Result<Connections> connections = configuredConnections(call.model);
    Checkup checkup(call.quiz ? quizExams(TRY(connections).value(0)) : healthExams(connections));
    QEventLoop loop;
    QObject::connect(&checkup, &Checkup::finished, &loop, &QEventLoop::quit);
    if (call.quiz)
        QObject::connect(&checkup, &Checkup::found, &loop,
                         [](const Diagnosis &found) { printNote(found.subject); });
    loop.exec();
    Json checks = Json::array();
    for (const Diagnosis &found : checkup.diagnoses())
        checks.push_back({{"name", found.subject},
                          {"level", found.levelName()},
                          {"message", found.message},
                          {"fix", found.fix}});
    if (call.json)
        printJson({{"checks", checks}});
    else
        print(checkup.report());
    return std::ranges::contains(checkup.diagnoses(), Diagnosis::Level::Problem, &Diagnosis::level) ? Failed
                                                                                                    : Done;
}

} // namespace rowan::cli

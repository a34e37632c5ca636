#pragma once

#include "cli/call.h"
#include "cli/cli.h"

namespace rowan::cli {

/// What main() gives to every command.
struct Program
{
    const ChartRenderer &renderer;
    QElapsedTimer started;

    DrawChart draw() const
    {
        return [this](const ChartData &chart, double scale) { return renderer.image(chart, scale); };
    }
};

struct Command
{
    QString name;
    Result<ExitCode> (*run)(const Call &, const Program &);
    /// The flags that it takes.
    QStringList flags;
    bool needsFiles = false;
};
/// Null if there is none of that name.
const Command *findCommand(QAnyStringView name);

void printHelp();
Result<ExitCode> ask(const Call &call, const Program &program);
Result<ExitCode> askList(const Call &call, const Program &program);
Result<ExitCode> listChats(const Call &call, const Program &program);
Result<ExitCode> exportChat(const Call &call, const Program &program);
Result<ExitCode> replay(const Call &call, const Program &program);
Result<ExitCode> sql(const Call &call, const Program &program);
Result<ExitCode> inspect(const Call &call, const Program &program);
Result<ExitCode> cache(const Call &call, const Program &program);
Result<ExitCode> setup(const Call &call, const Program &program);
Result<ExitCode> models(const Call &call, const Program &program);
Result<ExitCode> usage(const Call &call, const Program &program);
Result<ExitCode> doctor(const Call &call, const Program &program);

} // namespace rowan::cli

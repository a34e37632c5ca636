#include "cli/cli.h"

#include "cli/commands.h"
#include "cli/output.h"

namespace rowan::cli {

bool isCommand(QByteArrayView argument)
{
    return std::ranges::contains(
               std::array<QByteArrayView, 6>{"ask", "sql", "inspect", "cache", "help", "-h"}, argument) ||
           argument.startsWith("--");
}

int run(const QStringList &arguments, const ChartRenderer &renderer, const QElapsedTimer &started)
{
    const Result<Call> call = parseCall(arguments);
    if (!call) {
        printError(call.error());
        return WrongCall;
    }
    Result<ExitCode> outcome = Done;
    if (call->command == u"help")
        print(resourceText(u"usage.txt"_s));
    else if (call->command == u"version")
        print(u"Rowan " ROWAN_VERSION "\n"_s);
    else if (call->command == u"ask")
        outcome = ask(*call, renderer, started);
    else if (call->command == u"sql")
        outcome = sql(*call, renderer);
    else if (call->command == u"inspect")
        outcome = inspect(*call);
    else
        outcome = cache(*call);
    if (!outcome)
        printError(outcome.error());
    return flushOutput() ? outcome.value_or(Failed) : Failed;
}

int explainMissingDisplay()
{
    printError({Tr::tr("There is no display, so the window cannot open."),
                Tr::tr("Rowan also works on the command line:")});
    printNote(u"  rowan ask sales.csv -q \"Which region earned most?\""_s);
    printNote(u"  rowan sql sales.csv -e \"SELECT count(*) FROM sales\""_s);
    printNote(u"  rowan help"_s);
    return WrongCall;
}

} // namespace rowan::cli

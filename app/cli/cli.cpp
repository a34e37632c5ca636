#include "cli/cli.h"

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "llm/ledger.h"

#include <QFile>

namespace rowan::cli {

const Command *findCommand(QAnyStringView name)
{
    using List = QStringList;
    using namespace flag;
    static const std::array commands{
        Command{verb::ask, ask, forReading + forSaving + forConnecting + forAsking + List{json}, true},
        Command{verb::sql, sql, forReading + forSaving + List{execute, json, noSave, timeout}, true},
        Command{u"inspect"_s, inspect, forReading + List{json}, true},
        Command{u"cache"_s, cache, {clear, json}},
        Command{u"setup"_s, setup, {model}},
        Command{verb::models, models, forConnecting + List{json}},
        Command{u"usage"_s, usage, {json}},
        Command{u"doctor"_s, doctor, forConnecting + List{json, quiz}},
        Command{u"history"_s, listChats, {deleteChat, json}},
        Command{verb::exportChat, exportChat, {answer, noCode}},
        Command{verb::replay, replay, forReading + List{json, noSave, flag::rename, timeout}},
    };
    const auto *const found =
        std::ranges::find_if(commands, [name](const Command &command) { return name == command.name; });
    return found == commands.end() ? nullptr : found;
}

bool isCommand(QByteArrayView argument)
{
    // A bare word that names no file is a mistyped command, for which a window would be no help.
    const bool word =
        std::ranges::all_of(argument, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return findCommand(QUtf8StringView(argument)) || argument == "help" || argument == "-h" ||
           argument.startsWith("--") || (word && !QFile::exists(QString::fromLatin1(argument)));
}

int run(const QStringList &arguments, const ChartRenderer &renderer, const QElapsedTimer &started)
{
    const Result<Call> call = parseCall(arguments);
    if (!call) {
        printError(call.error());
        return WrongCall;
    }
    Result<ExitCode> outcome = Done;
    if (call->command == verb::help)
        printHelp();
    else if (call->command == verb::version)
        print(u"Rowan " ROWAN_VERSION "\n"_s);
    else
        outcome = findCommand(call->command)->run(*call, {renderer, started});
    if (outcome && !flushOutput())
        outcome = fail(Tr::tr("The output could not be written."), Tr::tr("Check the free disk space."));
    if (const Result<> recorded = ledger::flush(); outcome && !recorded)
        outcome = std::unexpected(recorded.error());
    if (!outcome)
        printError(outcome.error());
    return outcome.value_or(Failed);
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

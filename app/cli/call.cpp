#include "cli/call.h"

#include "cli/commands.h"
#include "cli/flags.h"
#include "import/formats/download.h"
#include "report/export.h"
#include "report/table_export.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace rowan::cli {

namespace {
std::unexpected<Error> wrong(const QString &message)
{
    return fail(message, Tr::tr("See “rowan help”."));
}

/// The position of an option's value among `allowed`, or -1 if it was not given.
Result<int> choice(const QCommandLineParser &parser, const QString &option, const QStringList &allowed,
                   bool bySuffix = false)
{
    const auto index = int(allowed.indexOf(bySuffix ? QFileInfo(parser.value(option)).suffix().toLower()
                                                    : parser.value(option)));
    if (index < 0 && parser.isSet(option))
        return wrong((bySuffix ? Tr::tr("--%1 takes a file that ends in one of: %2.")
                               : Tr::tr("--%1 takes one of: %2."))
                         .arg(option, allowed.join(u", ")));
    return index;
}

Result<double> number(const QCommandLineParser &parser, const QString &option, double otherwise, double most)
{
    const double value = parser.isSet(option) ? parser.value(option).toDouble() : otherwise;
    if (value > 0 && value <= most)
        return value;
    return wrong(Tr::tr("--%1 takes a number above 0, up to %2.").arg(option).arg(most));
}

Result<ModelChoice> modelChoice(const QCommandLineParser &parser)
{
    TRY(choice(parser, flag::share, sharingNames()));
    return ModelChoice{parser.value(flag::provider), parser.value(flag::baseUrl), parser.values(flag::model),
                       sharingFromName(parser.value(flag::share)), parser.value(flag::envFile)};
}

Result<AnalystOptions> analystOptions(const QCommandLineParser &parser, bool needsModel)
{
    AnalystOptions options{.review = !parser.isSet(flag::noReview)};
    if (parser.isSet(flag::timeout)) {
        options.limits.serverSeconds = options.limits.seconds = TRY(number(parser, flag::timeout, 1, 86'400));
        options.modelTimeout = std::chrono::milliseconds(qint64(options.limits.seconds * 1000));
    }
    options.language =
        LanguagePreference(std::max(0, TRY(choice(parser, flag::language, languagePreferenceNames()))));
    options.reuse = !parser.isSet(flag::noCache);
    options.caps = savedCaps();
    if (parser.isSet(flag::maxCost))
        options.caps.question = TRY(number(parser, flag::maxCost, 1, 10'000));
    if (needsModel)
        options.setConnections(TRY(configuredConnections(TRY(modelChoice(parser)))));
    return options;
}

Result<Renames> renamesIn(const QCommandLineParser &parser)
{
    Renames renames;
    for (const QString &pair : parser.values(flag::rename)) {
        if (!pair.contains(u'='))
            return wrong(Tr::tr("--rename takes OLD=NEW."));
        renames[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    }
    return renames;
}

/// A flag that does nothing would leave its user believing that it did.
Result<> refuseStrayFlags(const QCommandLineParser &parser, const Command &command)
{
    for (const QString &name :
         flag::switches + flag::withValue + QStringList{flag::question, flag::execute}) {
        if (parser.isSet(name) && !command.flags.contains(name))
            return wrong(Tr::tr("“rowan %1” does not take --%2.").arg(command.name, name));
    }
    return {};
}

Result<Call> checked(Call call)
{
    if (call.command == verb::exportChat && call.files.size() != 2)
        return wrong(Tr::tr("Name a chat, and the file to write."));
    if (call.command == verb::exportChat &&
        !suffixAmong(call.files[1], documentSuffixes() + tableExportSuffixes()))
        return std::unexpected(
            suffixAmong(call.files[1], documentSuffixes() + tableExportSuffixes()).error());
    if (call.command == verb::replay && call.files.size() < 2)
        return wrong(Tr::tr("Name a chat, and at least one file."));
    if (!call.questionList.isEmpty()) {
        if (!call.questions.isEmpty() || !call.chartPath.isEmpty() || !call.tablePath.isEmpty())
            return wrong(Tr::tr("--questions does not go with -q, --chart or --table."));
        return call;
    }
    if (call.stream)
        return wrong(Tr::tr("--stream goes only with --questions."));
    if (call.command == verb::ask && (call.questions.isEmpty() || call.questions.contains(QString())))
        return wrong(Tr::tr("Give a question with -q."));
    if (call.command == verb::sql && call.sql.trimmed().isEmpty())
        return wrong(Tr::tr("Give a query with -e."));
    // With no table open, the addresses in the user's own question are what it is about.
    if (call.command == verb::ask && call.files.isEmpty())
        call.files = webAddressesIn(call.questions.first());
    if (call.files.isEmpty() && findCommand(call.command)->needsFiles)
        return wrong(Tr::tr("Name at least one file."));
    return call;
}
} // namespace

Result<Call> parseCall(const QStringList &arguments)
{
    QCommandLineParser parser;
    for (const QString &name : flag::switches)
        parser.addOption(QCommandLineOption(name));
    for (const QString &name : flag::withValue)
        parser.addOption({name, {}, name});
    parser.addOption(QCommandLineOption(QStringList{u"h"_s, flag::help}));
    for (const QString &name : {flag::question, flag::execute})
        parser.addOption({{name.left(1), name}, {}, name});
    if (!parser.parse(arguments))
        return wrong(parser.errorText());

    Call call{parser.positionalArguments().value(0),
              parser.positionalArguments().mid(1),
              parser.values(flag::question),
              parser.value(flag::execute),
              parser.isSet(flag::json),
              parser.isSet(flag::stack),
              parser.isSet(flag::clear),
              parser.value(flag::chart),
              TRY(number(parser, flag::scale, 2, 16)),
              parser.value(flag::table)};
    if (parser.isSet(flag::help) || call.command == verb::help)
        return Call{verb::help};
    if (parser.isSet(flag::version))
        return Call{verb::version};
    if (!findCommand(call.command))
        return wrong(Tr::tr("Start with a command, such as ask, sql or inspect."));
    TRY(refuseStrayFlags(parser, *findCommand(call.command)));
    if (parser.values(flag::execute).size() > 1)
        return wrong(Tr::tr("Give one query at a time."));
    TRY(choice(parser, flag::chart, ChartRenderer::suffixes(), true));
    TRY(choice(parser, flag::table, tableExportSuffixes(), true));
    call.reading = {parser.isSet(flag::text),
                    DateOrder(1 + TRY(choice(parser, flag::dateOrder, {u"dmy"_s, u"mdy"_s, u"ymd"_s}))),
                    DecimalMark(1 + TRY(choice(parser, flag::decimal, {u"point"_s, u"comma"_s}))),
                    !parser.isSet(flag::noCache),
                    parser.value(flag::encoding),
                    parser.isSet(flag::hiddenSheets),
                    parser.isSet(flag::longForm)};
    call.analyst = TRY(analystOptions(parser, call.command == verb::ask || call.command == verb::models));
    call.model = TRY(modelChoice(parser));
    call.quiz = parser.isSet(flag::quiz);
    call.questionList = parser.value(flag::questions);
    call.stream = parser.isSet(flag::stream);
    call.saves = (call.command == verb::ask || call.command == verb::replay) && !parser.isSet(flag::noSave);
    call.withCode = !parser.isSet(flag::noCode);
    call.answer = parser.isSet(flag::answer) ? int(std::ceil(TRY(number(parser, flag::answer, 1, 1e6)))) : 0;
    call.chatToDelete = parser.value(flag::deleteChat);
    call.renames = TRY(renamesIn(parser));
    return checked(call);
}

} // namespace rowan::cli

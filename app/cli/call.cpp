#include "cli/call.h"

#include "cli/commands.h"
#include "data/sources/download.h"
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
    TRY(choice(parser, u"share"_s, sharingNames()));
    return ModelChoice{parser.value(u"provider"_s), parser.value(u"base-url"_s), parser.values(u"model"_s),
                       sharingFromName(parser.value(u"share"_s)), parser.value(u"env-file"_s)};
}

Result<AnalystOptions> analystOptions(const QCommandLineParser &parser, bool needsModel)
{
    AnalystOptions options{.review = !parser.isSet(u"no-review"_s)};
    if (parser.isSet(u"timeout"_s)) {
        options.limits.serverSeconds = options.limits.seconds = TRY(number(parser, u"timeout"_s, 1, 86'400));
        options.modelTimeout = std::chrono::milliseconds(qint64(options.limits.seconds * 1000));
    }
    options.language =
        LanguagePreference(std::max(0, TRY(choice(parser, u"language"_s, languagePreferenceNames()))));
    options.reuse = !parser.isSet(u"no-cache"_s);
    options.caps = savedCaps();
    if (parser.isSet(u"max-cost"_s))
        options.caps.question = TRY(number(parser, u"max-cost"_s, 1, 10'000));
    if (needsModel)
        options.setConnections(TRY(configuredConnections(TRY(modelChoice(parser)))));
    return options;
}

Result<Renames> renamesIn(const QCommandLineParser &parser)
{
    Renames renames;
    for (const QString &pair : parser.values(u"rename"_s)) {
        if (!pair.contains(u'='))
            return wrong(Tr::tr("--rename takes OLD=NEW."));
        renames[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    }
    return renames;
}

Result<Call> checked(Call call)
{
    if (call.command == u"export" && call.files.size() != 2)
        return wrong(Tr::tr("Name a chat, and the file to write."));
    if (call.command == u"export" && !suffixAmong(call.files[1], documentSuffixes() + tableExportSuffixes()))
        return std::unexpected(
            suffixAmong(call.files[1], documentSuffixes() + tableExportSuffixes()).error());
    if (call.command == u"replay" && call.files.size() < 2)
        return wrong(Tr::tr("Name a chat, and at least one file."));
    if (!call.questionList.isEmpty()) {
        if (!call.questions.isEmpty() || !call.chartPath.isEmpty() || !call.tablePath.isEmpty())
            return wrong(Tr::tr("--questions does not go with -q, --chart or --table."));
        return call;
    }
    if (call.command == u"ask" && (call.questions.isEmpty() || call.questions.contains(QString())))
        return wrong(Tr::tr("Give a question with -q."));
    if (call.command == u"sql" && call.sql.trimmed().isEmpty())
        return wrong(Tr::tr("Give a query with -e."));
    // With no table open, the addresses in the user's own question are what it is about.
    if (call.command == u"ask" && call.files.isEmpty())
        call.files = webAddressesIn(call.questions.first());
    if (call.files.isEmpty() && findCommand(call.command)->needsFiles)
        return wrong(Tr::tr("Name at least one file."));
    return call;
}
} // namespace

Result<Call> parseCall(const QStringList &arguments)
{
    QCommandLineParser parser;
    for (const QString &name :
         u"json text stack clear no-review no-cache no-save no-code stream quiz version"_s.split(u' '))
        parser.addOption(QCommandLineOption(name));
    for (const QString &name :
         u"chart scale table provider base-url model env-file max-cost share language timeout "
         "date-order decimal encoding questions answer delete rename"_s.split(u' '))
        parser.addOption({name, {}, name});
    parser.addOption(QCommandLineOption(QStringList{u"h"_s, u"help"_s}));
    parser.addOption({{u"q"_s, u"question"_s}, {}, u"text"_s});
    parser.addOption({{u"e"_s, u"execute"_s}, {}, u"sql"_s});
    if (!parser.parse(arguments))
        return wrong(parser.errorText());

    Call call{parser.positionalArguments().value(0),
              parser.positionalArguments().mid(1),
              parser.values(u"q"_s),
              parser.value(u"e"_s),
              parser.isSet(u"json"_s),
              parser.isSet(u"stack"_s),
              parser.isSet(u"clear"_s),
              parser.value(u"chart"_s),
              TRY(number(parser, u"scale"_s, 2, 16)),
              parser.value(u"table"_s)};
    if (parser.isSet(u"help"_s) || call.command == u"help")
        return Call{u"help"_s};
    if (parser.isSet(u"version"_s))
        return Call{u"version"_s};
    if (!findCommand(call.command))
        return wrong(Tr::tr("Start with a command, such as ask, sql or inspect."));
    if (parser.values(u"e"_s).size() > 1)
        return wrong(Tr::tr("Give one query at a time."));
    TRY(choice(parser, u"chart"_s, ChartRenderer::suffixes(), true));
    TRY(choice(parser, u"table"_s, tableExportSuffixes(), true));
    call.reading = {parser.isSet(u"text"_s),
                    DateOrder(1 + TRY(choice(parser, u"date-order"_s, {u"dmy"_s, u"mdy"_s}))),
                    DecimalMark(1 + TRY(choice(parser, u"decimal"_s, {u"point"_s, u"comma"_s}))),
                    !parser.isSet(u"no-cache"_s), parser.value(u"encoding"_s)};
    call.analyst = TRY(analystOptions(parser, call.command == u"ask" || call.command == u"models"));
    call.model = TRY(modelChoice(parser));
    call.quiz = parser.isSet(u"quiz"_s);
    call.questionList = parser.value(u"questions"_s);
    call.stream = parser.isSet(u"stream"_s);
    call.saves = (call.command == u"ask" || call.command == u"replay") && !parser.isSet(u"no-save"_s);
    call.withCode = !parser.isSet(u"no-code"_s);
    call.answer = parser.isSet(u"answer"_s) ? int(std::ceil(TRY(number(parser, u"answer"_s, 1, 1e6)))) : 0;
    call.chatToDelete = parser.value(u"delete"_s);
    call.renames = TRY(renamesIn(parser));
    return checked(call);
}

} // namespace rowan::cli

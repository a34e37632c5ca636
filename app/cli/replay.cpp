#include "chat/replay/replay.h"
#include "base/format.h"
#include "cli/answer_output.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/session.h"

#include <QEventLoop>

namespace rowan::cli {

namespace {
QStringList wrapped(const QString &text, qsizetype width)
{
    QStringList lines;
    for (const QString &paragraph : text.split(u'\n', Qt::SkipEmptyParts)) {
        lines << QString();
        for (const QString &word : paragraph.split(u' ')) {
            if (!lines.last().isEmpty() && lines.last().size() + word.size() >= width)
                lines << QString();
            lines.last() += (lines.last().isEmpty() ? QString() : u" "_s) + word;
        }
    }
    return lines;
}

Result<> printSideBySide(const Outcome &answer)
{
    constexpr qsizetype width = 38;
    const QStringList before = wrapped(answer.earlier->text, width);
    const QStringList now = wrapped(answer.plainText(), width);
    QList<QStringList> lines{{{},
                              Tr::tr("Before").leftJustified(width),
                              answer.earlier->same ? Tr::tr("Now: the same") : Tr::tr("Now: changed")}};
    for (qsizetype line = 0; line < std::max(before.size(), now.size()); ++line)
        lines.append({{}, before.value(line), now.value(line)});
    print(answer.question + u'\n');
    printColumns(lines, false);
    print(u"\n"_s);
    if (answer.earlier->same || before != now || answer.parts.isEmpty())
        return {};
    // The sentence does not show what changed.
    for (const auto &[title, result] : {std::pair{Tr::tr("Before"), answer.earlier->result},
                                        {Tr::tr("Now"), answer.parts.first().result}}) {
        print(title + u'\n');
        TRY(printTable(result, shownRows));
        print(u"\n"_s);
    }
    return {};
}

QString shellWord(QString text)
{
    return u'\'' + text.replace(u'\'', uR"('\'')"_s) + u'\'';
}

void warnAboutRenames(const Renames &renames, const Tables &tables)
{
    for (const QString &name : renames) {
        if (std::ranges::none_of(
                tables, [&name](const Table &table) { return namesOf(table.columns).contains(name); }))
            printNote(Tr::tr("--rename names the column “%1”, which the new files do not have.").arg(name));
    }
}

Result<QList<Drift>> start(Session &session, const history::SavedChat &earlier, const Renames &renames)
{
    Result<QList<Drift>> outcome;
    QEventLoop loop;
    const Replay replay(session.chat(), session.workspace(), earlier, renames);
    QObject::connect(&replay, &Replay::started, &loop,
                     [&](const QList<Drift> &drifts, const QStringList &notes) {
                         outcome = drifts;
                         std::ranges::for_each(notes, printNote);
                         loop.quit();
                     });
    QObject::connect(&replay, &Replay::failed, &loop, [&](const Error &error) {
        outcome = std::unexpected(error);
        loop.quit();
    });
    loop.exec();
    return outcome;
}
} // namespace

Result<ExitCode> replay(const Call &call, const Program &)
{
    const history::SavedChat earlier = TRY(history::load(TRY(history::resolve(call.files[0]))));
    TRY(Replay::possible(earlier));
    Session session(call);
    TRY(session.open(call.files.mid(1)));
    warnAboutRenames(call.renames, TRY(session.tables()));
    session.warnAboutTables();
    Json differences = Json::array();
    QStringList told;
    for (const Drift &drift : TRY(start(session, earlier, call.renames))) {
        for (const Drift::Difference &found : drift.differences) {
            differences.push_back({{"table", drift.oldName},
                                   {"kind", found.kindName()},
                                   {"column", found.column},
                                   {"now", found.now}});
            told << found.message;
            printNote(drift.oldName + u": "_s + found.message);
            if (found.kind == Drift::Difference::Kind::PerhapsRenamed)
                printNote(Tr::tr("If so, add: --rename %1")
                              .arg(shellWord(found.column + u'=' + found.now.first())));
        }
    }
    session.await();
    ExitCode code = Done;
    for (const Answer &replayed : session.chat().answers()) {
        const Outcome &answer = replayed.current().outcome;
        const Earlier &before = *answer.earlier;
        if (call.json) {
            const Frame rows = before.result.isValid() ? TRY(readRows(before.result, 0, 1000)) : Frame();
            TRY(printAsJson(replayed.current(), session.chat().id(),
                            {{"question", answer.question},
                             {"same", before.same},
                             {"differences", differences},
                             {"before",
                              {{"text", before.text},
                               {"columns", namesOf(rows.columns)},
                               {"rows", rowsToJson(rows)},
                               {"row_count", before.result.rowCount}}}}));
        } else {
            TRY(printSideBySide(answer));
        }
        for (const QString &warning : answer.warnings()) {
            if (!told.contains(warning))
                printNote(Tr::tr("Warning: %1").arg(warning));
        }
        code = answer.error ? Failed : code;
    }
    TRY(session.chatSaved());
    return code;
}

} // namespace rowan::cli

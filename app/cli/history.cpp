#include "base/format.h"
#include "chat/history/archive.h"
#include "cli/answer_output.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <QLocale>

namespace rowan::cli {

Result<ExitCode> listChats(const Call &call, const Program &)
{
    if (!call.chatToDelete.isEmpty()) {
        TRY(history::remove(TRY(history::resolve(call.chatToDelete))));
        return Done;
    }
    Json chats = Json::array();
    QList<QStringList> lines;
    for (const history::ChatSummary &chat : TRY(history::list(call.files.join(u' ')))) {
        chats.push_back({{"chat", chat.id},
                         {"title", chat.title},
                         {"updated", chat.updated.toUTC().toString(Qt::ISODate)},
                         {"answers", chat.answers}});
        lines.append({chat.id, formatDate(chat.updated.toLocalTime(), DateGrain::Minute),
                      Tr::tr("%Ln answer(s)", nullptr, int(chat.answers)), shortened(chat.title, 80)});
    }
    if (call.json)
        printJson({{"chats", chats}});
    else if (lines.isEmpty())
        printNote(call.files.isEmpty() ? Tr::tr("There are no chats yet.") : Tr::tr("No chat matches."));
    else
        printColumns(lines, false);
    return Done;
}

} // namespace rowan::cli

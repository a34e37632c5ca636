#include "chat/history/format_2.h"

#include "chat/history/records.h"
#include "chat/history/transcript_record.h"

namespace rowan::history {

void upgradeRevision(Json &record)
{
    if (!record.is_object() || record.contains("transcript"))
        return;
    if (member(record, "request").is_object())
        record["request"]["text"] = textAt(record["request"], "question");

    // It kept each request whole, one usage for them all, and the account as lines of text.
    Transcript transcript;
    Usage usage = fromJson<Usage>(member(record, "usage")).value_or(Usage());
    for (const Json &request : member(record, "sent")) {
        transcript.add(event::Briefed{fromJson<QList<Message>>(request).value_or(QList<Message>())});
        transcript.add(event::Called{.usage = std::exchange(usage, {})});
    }
    for (const Json &line : member(record, "steps"))
        transcript.add(event::Noted{textAt(line, "title"), textAt(line, "detail"),
                                    member(line, "aboutService") == true});
    record["transcript"] = transcriptToJson(transcript);
}

void upgradeRecipe(Json &record, qsizetype position)
{
    if (record.contains("kind"))
        return;
    // It knew a recipe by its place, and its kind by what it had.
    record["id"] = position;
    if (record.contains("parts"))
        record["kind"] = Records::stackKind;
    else
        record["kind"] = textAt(record, "path").isEmpty() ? Records::keptKind : Records::fileKind;
}

} // namespace rowan::history

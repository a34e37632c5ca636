#include "chat/history/transcript_record.h"

// Users' chats are stored under these member names, and with enumerations by number: only ever add to either.
namespace rowan::event {
ROWAN_JSON(Briefed, messages, afresh)
ROWAN_JSON(Called, exchanges, reply, usage)
ROWAN_JSON(Told, text)
ROWAN_JSON(Ran, name, purpose, code)
ROWAN_JSON(Found, run, kind, message)
ROWAN_JSON(Noted, title, detail, aboutService)
} // namespace rowan::event

namespace rowan::history {

namespace {
/// Calls `use` with each kind of event that is stored, and the key that it is stored under.
template <typename Use>
void forEachStoredKind(Use use)
{
    use(event::Briefed(), "briefed");
    use(event::Called(), "called");
    use(event::Told(), "told");
    use(event::Ran(), "ran");
    use(event::Found(), "found");
    use(event::Noted(), "noted");
}
} // namespace

Json transcriptToJson(const Transcript &transcript)
{
    Json record = Json::array();
    for (const Transcript::Event &event : transcript.events()) {
        forEachStoredKind([&]<typename Kind>(const Kind &, const char *key) {
            if (const Kind *one = std::get_if<Kind>(&event))
                record.push_back({{key, *one}});
        });
    }
    return record;
}

Transcript transcriptFromJson(const Json &record)
{
    Transcript transcript;
    for (const Json &event : record) {
        forEachStoredKind([&]<typename Kind>(const Kind &blank, const char *key) {
            if (event.contains(key))
                transcript.add(fromJson<Kind>(event[key]).value_or(blank));
        });
    }
    return transcript;
}

} // namespace rowan::history

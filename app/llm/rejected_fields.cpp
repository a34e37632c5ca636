#include "llm/rejected_fields.h"

#include <QRegularExpression>

#include <mutex>

namespace rowan {

namespace {
using Pointer = Json::json_pointer;

std::mutex rejectedMutex;
QHash<QString, QList<Pointer>> rejected;

/// Services name a field as it was sent, or in snake case.
QString folded(QString text)
{
    return text.remove(u'_').toLower();
}

bool holdsSchema(const std::string &name)
{
    return name == "response_format" || name == "format" || name == "responseJsonSchema";
}

/// Every field but those without which the request means something else. Inner ones come first.
QList<Pointer> optionalFields(const Json &object, const Pointer &place = Pointer())
{
    static const QStringList needed =
        u"model messages contents system systemInstruction options generationConfig num_ctx truncate"_s.split(
            u' ');
    static const QStringList groups = u"options generationConfig output_config"_s.split(u' ');
    QList<Pointer> fields;
    for (const auto &item : object.items()) {
        if (groups.contains(fromUtf8(item.key())) && item.value().is_object())
            fields = optionalFields(item.value(), place / item.key()) + fields;
        if (!needed.contains(fromUtf8(item.key())))
            fields << place / item.key();
    }
    return fields;
}
} // namespace

Json RejectedFields::without(Json body) const
{
    const std::scoped_lock lock(rejectedMutex);
    for (const Pointer &field : rejected.value(m_model)) {
        if (!body.contains(field))
            continue;
        // A limit must remain. Reasoning models know it by one name, and older servers by the other.
        if (field.back() == "max_tokens" || field.back() == "max_completion_tokens")
            body[field.back() == "max_tokens" ? "max_completion_tokens" : "max_tokens"] = Json(body[field]);
        if (field.back() == "cache_control" && member(body, "system").is_array())
            body["system"][0].erase("cache_control");
        if (field.back() == "stream")
            body.erase("stream_options");
        body[field.parent_pointer()].erase(field.back());
    }
    return body;
}

void RejectedFields::learnFromSilence(const Json &body) const
{
    // A reasoning model may say nothing when told not to think, or when held to a schema from its first
    // token.
    const std::scoped_lock lock(rejectedMutex);
    if (member(body, "think") == false)
        rejected[m_model] << Pointer("/think");
    else if (body.contains("format"))
        rejected[m_model] << Pointer("/format");
    else if (body.contains("response_format"))
        rejected[m_model] << Pointer("/response_format");
}

bool RejectedFields::learnFrom(const HttpReply &reply, const Json &body) const
{
    static const QRegularExpression aboutSchema(u"schema|grammar|structured.?output"_s);
    if (reply.status != 400 && reply.status != 422 && reply.status != 500)
        return false;
    const QString complaint = folded(QString::fromUtf8(reply.body.left(20'000)));
    std::optional<Pointer> blamed;
    for (const Pointer &field : optionalFields(body)) {
        const QString name = QRegularExpression::escape(folded(fromUtf8(field.back())));
        // Gemini's complaints about thinking name the level, in words.
        const bool named = complaint.contains(QRegularExpression(u"\\b%1\\b"_s.arg(name))) ||
                           (field.back() == "thinkingConfig" && complaint.contains(u"thinking"));
        if (named || (holdsSchema(field.back()) && complaint.contains(aboutSchema))) {
            // Nearly every service streams, so that word is the likeliest to stand there by chance.
            if (!blamed || blamed->back() == "stream")
                blamed = field;
        }
    }
    const std::scoped_lock lock(rejectedMutex);
    constexpr qsizetype mostFields = 16;
    if (!blamed || rejected[m_model].size() >= mostFields ||
        (rejected[m_model].contains(*blamed) && blamed->back().starts_with("max_")))
        return false;
    rejected[m_model] << *blamed;
    return true;
}

} // namespace rowan

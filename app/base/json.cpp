#include "base/json.h"

namespace rowan {

namespace {
const Json &null()
{
    static const Json value;
    return value;
}
} // namespace

Json parseJson(QByteArrayView text)
{
    // Copying and printing JSON recurse, so hostile nesting would overflow the stack later.
    constexpr int maxDepth = 3000;
    bool tooDeep = false;
    const auto shallow = [&tooDeep](int depth, Json::parse_event_t, Json &) {
        tooDeep = tooDeep || depth > maxDepth;
        return !tooDeep;
    };
    const bool mayBeDeep = text.count('{') + text.count('[') > maxDepth;
    Json json =
        Json::parse(text.begin(), text.end(), mayBeDeep ? Json::parser_callback_t(shallow) : nullptr, false);
    return json.is_discarded() || tooDeep ? Json() : json;
}

QByteArray toBytes(const Json &json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const Json &member(const Json &json, const char *key)
{
    const auto found = json.find(key);
    return found == json.end() ? null() : *found;
}

const Json &element(const Json &json, size_t index)
{
    return json.is_array() && index < json.size() ? json[index] : null();
}

QString textOf(const Json &json)
{
    return json.is_string() ? json.get<QString>() : QString();
}

QString textAt(const Json &json, const char *key)
{
    return textOf(member(json, key));
}

qint64 integerAt(const Json &json, const char *key)
{
    const Json &value = member(json, key);
    return value.is_number_integer() ? value.get<qint64>() : 0;
}

QStringList textsAt(const Json &json, const char *key)
{
    QStringList texts;
    for (const Json &item : member(json, key)) {
        if (const QString text = textOf(item); !text.isEmpty())
            texts.append(text);
    }
    return texts;
}

} // namespace rowan

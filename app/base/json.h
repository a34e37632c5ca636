#pragma once

#include "base/text.h"

#include <QList>
#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<QString>
{
    template <typename Json>
    static void to_json(Json &json, const QString &text)
    {
        json = text.toStdString();
    }

    template <typename Json>
    static void from_json(const Json &json, QString &text)
    {
        text = QString::fromStdString(json.template get_ref<const std::string &>());
    }
};

namespace rowan {

/// Keeps its keys in order, which JSON-schema mode and people both rely on.
using Json = nlohmann::ordered_json;

/// The parsed text, or null if it is not JSON or is nested absurdly deep.
Json parseJson(QByteArrayView text);
QByteArray toBytes(const Json &json, int indent = -1);

// Lenient readers for JSON from outside: a missing or mistyped member reads as empty.
const Json &member(const Json &json, const char *key);
const Json &element(const Json &json, size_t index);
QString textOf(const Json &json);
QString textAt(const Json &json, const char *key);
qint64 integerAt(const Json &json, const char *key);
/// A list of texts; a lone text counts as a list of one.
QStringList textsAt(const Json &json, const char *key);

/// Reads JSON that Rowan wrote; nothing if it is damaged.
template <typename T>
std::optional<T> fromJson(const Json &json)
{
    try {
        return json.get<T>();
    } catch (const Json::exception &) {
        return std::nullopt;
    }
}

} // namespace rowan

#define ROWAN_JSON NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

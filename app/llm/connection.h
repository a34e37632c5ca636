#pragma once

#include "base/result.h"

#include <QUrl>

namespace rowan {

/// How much of the data a model may see. Each level includes the one before.
enum class Sharing { Schema, Summary, Samples };

QString sharingName(Sharing sharing);
std::optional<Sharing> sharingFromName(const QString &name);

/// An OpenAI-compatible service, and what the user allows it.
struct Connection
{
    /// Such as https://api.openai.com/v1. Empty when no model is connected.
    QString baseUrl;
    /// Empty for the first model that the service lists.
    QString model;
    Sharing sharing = Sharing::Schema;
    /// A key typed in this run. Otherwise keyFor() finds one when it is needed.
    QString key;

    bool isSet() const { return !baseUrl.isEmpty(); }
    bool operator==(const Connection &) const = default;
};

/// The address in the form that settings and keys are filed under.
Result<QString> normalizedBaseUrl(const QString &typed);
bool isOpenAi(const QString &baseUrl);
bool isLoopback(const QString &baseUrl);
/// For a service with many models, where the first listed would be a poor choice; otherwise empty.
QString defaultModel(const QString &baseUrl);

/// The service at `baseUrl`, or else at OPENAI_BASE_URL, or else the saved one, or else OpenAI if
/// OPENAI_API_KEY is set. A saved model and sharing level hold only for the address they were saved with.
Result<Connection> configuredConnection(const QString &baseUrl = {});
/// Saves all but the key.
void saveConnection(const Connection &connection);

/// The key that was given for this very address: typed, in OPENAI_API_KEY, or in the keyring. May block.
QString keyFor(const Connection &connection);

} // namespace rowan

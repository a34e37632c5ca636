#pragma once

#include "llm/catalogue.h"
#include "llm/names.h"

namespace rowan {

/// How much of the data a model may see. Each level includes the one before.
enum class Sharing { Schema, Summary, Samples };

QStringList sharingNames();
QString sharingName(Sharing sharing);
std::optional<Sharing> sharingFromName(const QString &name);

/// A model at a service, and what the user allows it.
struct Connection
{
    /// Such as https://api.openai.com/v1. The model that Rowan runs has none.
    QString baseUrl;
    /// Empty for the first that the service lists. For the model that Rowan runs, a download's name or a
    /// path.
    QString model;
    Sharing sharing = Sharing::Schema;
    /// Keys typed in this run, or read from the file that a flag named. keysFor() finds the others.
    QStringList keys;
    /// Its name in the catalogue.
    QString provider = u"compatible"_s;

    bool isLocal() const { return provider == serviceName::local; }
    bool isSet() const { return isLocal() || !baseUrl.isEmpty(); }
    /// The model's name without its folder or vendor; with no model, the host.
    QString label() const;
    bool operator==(const Connection &) const = default;
};
/// Best first.
using Connections = QList<Connection>;

/// The address in the form that settings and keys are filed under.
Result<QString> normalizedBaseUrl(const QString &typed, const QString &protocol = {});
/// Ollama's mark, as in "gpt-oss:120b-cloud", for a model that it passes on to its maker's computers.
bool isNamedAsCloudModel(const QString &model);

/// The catalogue's entry for the model, free only where it does run on this computer.
ServiceFacts factsFor(const Catalogue &catalogue, const Connection &connection, bool forwarded = false);

} // namespace rowan

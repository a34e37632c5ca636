#pragma once

#include "base/json.h"
#include "base/result.h"
#include "llm/names.h"

namespace rowan {

/// What the catalogue says about a service, or about one of its models: a model's entry is laid over its
/// service's. The names are those of models.json, which users edit.
struct ServiceFacts
{
    struct LongPrompts
    {
        qint64 above = 0;
        double input = 1;
        double output = 1;
    };

    QString title;
    QString protocol = protocolName::openAi;
    QString address;
    QString addressVariable;
    QStringList keyVariables;
    /// Where the key variables go, if not to `address`.
    QString keyAddress;
    /// The model to use when none is named; with none here, the first that the service lists.
    QString model;
    /// Merged into each request. A null takes a field out.
    Json fields = Json::object();
    QString limitField = u"max_tokens"_s;
    /// Room for reasoning, on top of the reply's own.
    int thinkingTokens = 0;
    double stallSeconds = 120;
    /// A rate limit holds for all keys at once.
    bool sharedLimits = false;

    /// Costs nothing while it runs on this computer.
    bool free = false;
    /// US dollars for a million tokens; negative when unknown.
    double input = -1;
    double cached = -1;
    double output = -1;
    double cacheWriteFactor = 1;
    LongPrompts longPrompts;

    // Only for the model that Rowan runs.
    int contextTokens = 0;
    QString download;
    qint64 bytes = 0;
};

/// The built-in models.json with the user's laid over it.
class Catalogue
{
public:
    /// Fails, naming the place, if the user's file is not valid.
    static Result<Catalogue> load();
    static QString userFile();

    QStringList services() const;
    QStringList models(const QString &service) const;
    ServiceFacts facts(const QString &service, const QString &model = {}) const;

private:
    Json entry(const QString &service, const QString &model) const;

    Json m_services;
};

} // namespace rowan

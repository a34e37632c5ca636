#pragma once

#include "base/cancel.h"
#include "llm/catalogue.h"

class QNetworkAccessManager;

/// The llama-server that Rowan runs: one for the whole process, on loopback, with a random port and key.
namespace rowan::local {

struct Endpoint
{
    QString baseUrl;
    QString key;
};

/// Starts it if it is not running this model, and blocks until the model is loaded.
Result<Endpoint> serve(const QString &model, const ServiceFacts &facts, QNetworkAccessManager &network,
                       const Cancel &cancel);
bool isReady();
/// It also ends with the process, however that ends.
void stop();

} // namespace rowan::local

#pragma once

#include "llm/connection.h"

namespace rowan {

/// What the command line says about the model. Whatever is empty is left to the variables and the settings.
struct ModelChoice
{
    QString provider;
    QString baseUrl;
    /// Best first.
    QStringList models;
    std::optional<Sharing> sharing;
    QString envFile;
};

/// The models to try, in order; empty if there is none. The first that applies gives them: the choice,
/// OPENAI_BASE_URL, the saved list, a service whose key is in a variable. A saved model and sharing level
/// hold only for the address they were saved with.
Result<Connections> configuredConnections(const ModelChoice &choice = {});

Connections savedConnections(const Catalogue &catalogue);
/// Saves all but the keys.
Result<> saveConnections(const Connections &connections);

/// In US dollars; 0 for none.
struct SpendingCaps
{
    double question = 1;
    double month = 0;
};
SpendingCaps savedCaps();
Result<> saveCaps(const SpendingCaps &caps);

} // namespace rowan

#pragma once

#include "chat/chat.h"

namespace rowan {

/// What became of a line that the user typed.
struct Routed
{
    /// It is a question, and no model is connected. Nothing was asked.
    bool needsModel = false;
    /// Web addresses in it that are not open. Only the user can have them fetched.
    QStringList addressesToOffer;
};

/// Runs it if it is SQL, changes the last chart if that is all it asks, and else asks the model.
Routed routeLine(const QString &line, const std::optional<Subset> &subset, Chat &chat, Workspace &workspace);

} // namespace rowan

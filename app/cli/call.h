#pragma once

#include "analyst/request.h"

namespace rowan::cli {

/// A command line, checked.
struct Call
{
    QString command;
    QStringList files;
    QStringList questions;
    QString sql;
    bool json = false;
    bool stack = false;
    bool clear = false;
    QString chartPath;
    double chartScale = 2;
    QString tablePath;
    ReadFlags reading;
    AnalystOptions analyst;
    /// For the commands that must run even when no model can be made of it.
    ModelChoice model;
    bool quiz = false;
};

/// Fails for a wrong call. `arguments` begin with the program.
Result<Call> parseCall(const QStringList &arguments);

} // namespace rowan::cli

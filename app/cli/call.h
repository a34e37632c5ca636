#pragma once

#include "agent/request.h"
#include "chat/replay/drift.h"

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
    QString questionList;
    bool stream = false;
    bool saves = true;
    bool withCode = true;
    /// Counted from 1; 0 for all.
    int answer = 0;
    QString chatToDelete;
    Renames renames;
};

/// Fails for a wrong call. `arguments` begin with the program.
Result<Call> parseCall(const QStringList &arguments);

} // namespace rowan::cli

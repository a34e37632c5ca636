#pragma once

#include "agent/request.h"
#include "workspace/workspace.h"

namespace rowan::history {

/// An answer with what was asked. The request has neither tables nor history, and the answer's tables are
/// only described: none is valid.
struct SavedAnswer
{
    Request request;
    Answer answer;
};

/// Turns a chat's contents into JSON and back. Results and images go into the chat's folder, so that they
/// outlive their sources and the cache.
class Records
{
public:
    explicit Records(Folder::Ptr folder) : m_folder(std::move(folder)) {}

    Result<Json> write(const SavedAnswer &saved);
    Result<Json> write(const Recipes &recipes);
    /// The names of the files that were written or referred to since the last call.
    QStringList takeFiles() { return std::exchange(m_files, {}); }
    /// For a table that answers were computed from. Its rows are not kept.
    static Json describe(const Table &table);

    /// `described` holds the chat's tables by version. An answer that was under way comes back as stopped.
    SavedAnswer readAnswer(const Json &record, const QHash<QString, Table> &described) const;
    Recipes readRecipes(const Json &record) const;
    static Table readDescription(const Json &record);

private:
    Result<Json> write(const Table &table);
    Result<Json> write(const AnswerPart &part);
    Recipe::Origin readOrigin(const Json &record) const;
    Table readTable(const Json &record) const;
    AnswerPart readPart(const Json &record) const;

    Folder::Ptr m_folder;
    QStringList m_files;
};

} // namespace rowan::history

#pragma once

#include "answer/answer.h"
#include "workspace/recipe.h"

namespace rowan::history {

/// Turns a chat's contents into JSON and back. Results and images go into the chat's folder, so that they
/// outlive their sources and the cache.
class Records
{
public:
    static constexpr const char *fileKind = "file";
    static constexpr const char *serverKind = "server";
    static constexpr const char *keptKind = "kept";
    static constexpr const char *stackKind = "stack";

    explicit Records(Folder::Ptr folder) : m_folder(std::move(folder)) {}

    /// A revision's record holds its question too.
    Result<Json> write(const Question &question, const Revision &revision);
    Result<Json> write(const Recipes &recipes);
    /// The names of the files that were written or referred to since the last call.
    QStringList takeFiles() { return std::exchange(m_files, {}); }
    /// For a table that answers were computed from. Its rows are not kept.
    static Json describe(const Table &table);

    /// `described` holds the chat's tables by version, so none of the outcome's is valid. One that was under
    /// way comes
    /// back as stopped, and one that is damaged as failed.
    Revision readRevision(Json record, const QHash<QString, Table> &described) const;
    Question readQuestion(Json record) const;
    Recipes readRecipes(const Json &record) const;
    static Table readDescription(const Json &record);

private:
    Result<Json> write(const Table &table);
    Result<Json> write(const AnswerPart &part);
    Recipe::Origin readOrigin(const Json &record) const;
    std::optional<Earlier> readEarlier(const Json &record) const;
    Table readTable(const Json &record) const;
    AnswerPart readPart(const Json &record) const;

    Folder::Ptr m_folder;
    QStringList m_files;
};

} // namespace rowan::history

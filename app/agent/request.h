#pragma once

#include "answer/answer.h"
#include "llm/configuration.h"
#include "sandbox/child.h"

#include <QElapsedTimer>

#include <future>

namespace rowan {

/// An earlier question with the step that answered it. It holds no result.
struct Turn
{
    QString question;
    Step step;
    Sharing sharing = Sharing::Schema;
};

/// The turn that an answer leaves for later questions, if it leaves one.
inline std::optional<Turn> turnOf(const Answer &answer)
{
    if (!answer.step)
        return std::nullopt;
    // Code that Rowan or the user wrote may spell out what a model was never shown.
    Sharing sharing = answer.sharing;
    for (const Table &table : answer.tablesRead()) {
        if (table.hidden)
            return std::nullopt;
        if (answer.model.isEmpty() && !table.columnsNamedByData.isEmpty())
            sharing = Sharing::Samples;
    }
    return Turn{answer.question, *answer.step, sharing};
}

enum class LanguagePreference { Automatic, Sql, Python };

inline QStringList languagePreferenceNames()
{
    return {u"auto"_s, u"sql"_s, u"python"_s};
}

struct AnalystOptions
{
    Connection connection;
    LanguagePreference language = LanguagePreference::Automatic;
    bool review = true;
    /// False only for `rowan sql`, which prints what was asked for and nothing else.
    bool verify = true;
    RunLimits limits;
    std::chrono::milliseconds modelTimeout = std::chrono::minutes(10);
    /// Tried in order when `connection` fails.
    Connections fallbacks;
    SpendingCaps caps;
    /// Whether a question that was answered before may get its saved answer.
    bool reuse = false;

    Connections connections() const
    {
        return connection.isSet() ? Connections{connection} + fallbacks : Connections();
    }
    void setConnections(const Connections &all)
    {
        connection = all.value(0);
        fallbacks = all.mid(1);
    }
};

/// Some rows of one table, to be asked about in its place.
struct Subset
{
    QString table;
    /// As they were when the filter was set.
    QList<Column> columns;
    /// SQL that Rowan wrote.
    QString condition;
};

struct Request
{
    enum class Kind {
        /// The model writes the step.
        Ask,
        /// `step` is run as it is, with no model.
        Run,
        /// The model writes new text for the code of `step`.
        Retell,
    };

    Kind kind = Kind::Ask;
    QString question;
    Step step;
    /// For Run and Retell: the level at which the step's author saw the data.
    Sharing stepSharing = Sharing::Schema;
    /// What the model is told besides the question, such as the introduction to a list.
    QString context;
    /// One of a list: it knows nothing of the questions before it.
    bool standsAlone = false;
    /// For Run on another file: what the step gave before, and how that file differs.
    std::optional<Earlier> earlier;
    QStringList differences;
    QList<Turn> history;
    AnalystOptions options;
    /// The chat's id, under which its calls are counted.
    QString chat;

    /// The tables once they are read.
    std::shared_future<Result<Tables>> tables;
    /// Their first rows meanwhile, so that the model can start writing. May be empty.
    Tables early;
    std::optional<Subset> subset;
    /// When the question was put.
    QElapsedTimer clock;
};

inline std::shared_future<Result<Tables>> readyTables(const Tables &tables)
{
    std::promise<Result<Tables>> promise;
    promise.set_value(tables);
    return promise.get_future().share();
}

} // namespace rowan

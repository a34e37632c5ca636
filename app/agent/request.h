#pragma once

#include "answer/answer.h"
#include "llm/configuration.h"
#include "llm/ledger.h"
#include "sandbox/child.h"

#include <QElapsedTimer>

#include <future>

namespace rowan {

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

/// A question with all that it is asked of.
struct Request
{
    Question question;
    QList<Turn> history;
    AnalystOptions options;
    /// What its calls are counted under.
    ledger::Payer payer;

    /// The tables once they are read.
    std::shared_future<Result<Tables>> tables;
    /// Their first rows meanwhile, so that the model can start writing. May be empty.
    Tables early;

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

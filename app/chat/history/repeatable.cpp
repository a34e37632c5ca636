#include "chat/history/repeatable.h"

#include "engine/engine.h"
#include "sql/tokens.h"

namespace rowan::history {

namespace {
bool namesAny(const QString &sql, const QSet<QString> &functions)
{
    const QList<SqlToken> tokens = sqlTokensWithoutComments(sql);
    for (qsizetype index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index].isName() && tokens[index + 1].is(u"(") &&
            functions.contains(tokens[index].value.toLower()))
            return true;
    }
    return false;
}

/// By the engine's own catalogue, with the macros that come down to one of them.
Result<QSet<QString>> functionsOfTheMoment()
{
    // The catalogue calls these consistent, though they read the clock.
    QSet<QString> found{u"age"_s, u"current_localtime"_s, u"current_localtimestamp"_s};
    const Frame functions = TRY(engine::query(
        u"SELECT DISTINCT function_name, macro_definition FROM duckdb_functions() WHERE stability <> 'CONSISTENT' OR function_type = 'macro'"_s));
    static const QRegularExpression clock(u"\\bcurrent_(date|time)"_s);
    for (qsizetype before = 0; before != found.size();) {
        before = found.size();
        for (const QVariantList &function : functions.rows) {
            const QString definition = function[1].toString().toLower();
            if (definition.isEmpty() || definition.contains(clock) || namesAny(definition, found))
                found << function[0].toString().toLower();
        }
    }
    return found;
}
} // namespace

Result<bool> isRepeatable(const AnswerPart &part)
{
    if (part.written.language == Language::Python) {
        // Chance is seen as the code runs, however deep in a library. The clock cannot be watched that way.
        static const QRegularExpression clock(
            uR"(\b(now|today|utcnow|time_ns|localtime|gmtime)\b|\btime\s*\(|import time\b)"_s);
        return member(part.observed, "chance") == false && !part.code.contains(clock);
    }
    static const QRegularExpression keywords(
        uR"(\b(current_(date|time\w*)|localtime\w*|tablesample|reservoir_quantile)\b|using\s+sample)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const Result<QSet<QString>> functions = functionsOfTheMoment();
    return !part.code.contains(keywords) && !namesAny(part.code, TRY(functions));
}

} // namespace rowan::history

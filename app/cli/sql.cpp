#include "cli/commands.h"
#include "cli/output.h"
#include "cli/session.h"

namespace rowan::cli {

Result<ExitCode> sql(const Call &call, const Program &program)
{
    Call unchecked = call;
    unchecked.analyst.verify = false;
    Session session(unchecked);
    TRY(session.open(call.files));
    session.chat().runSql(call.sql);
    const Outcome answer = session.await().outcome;
    if (answer.error)
        return std::unexpected(*answer.error);
    const Table &result = answer.parts.first().result;
    if (call.json)
        TRY(printJsonWithRows(Json::object(), result, {}));
    else if (call.tablePath.isEmpty())
        TRY(printTable(result));
    TRY(session.save(answer, program.renderer));
    return Done;
}

} // namespace rowan::cli

#include "cli/commands.h"
#include "cli/output.h"

#include <QNetworkAccessManager>

namespace rowan::cli {

Result<ExitCode> models(const Call &call, const Program &)
{
    QNetworkAccessManager network;
    const QStringList names = TRY(TRY(Provider::open(call.analyst.connection, network, {})).models({}));
    if (call.json)
        printJson({{"models", names}});
    else
        print(names.join(u'\n') + u'\n');
    return Done;
}

} // namespace rowan::cli

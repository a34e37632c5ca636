#include "base/format.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "llm/local/installation.h"

namespace rowan::cli {

Result<ExitCode> setup(const Call &call, const Program &)
{
    const Catalogue catalogue = TRY(Catalogue::load());
    const Connection connection =
        local::connection(catalogue, call.model.models.value(0, call.files.value(0)));
    if (const qint64 bytes = local::bytesToInstall(catalogue, connection.model); bytes > 0)
        printNote(Tr::tr("This adds about %1 to %2. If it is interrupted, run it again to go on.")
                      .arg(formatBytes(bytes), paths::data()));
    QElapsedTimer sinceShown;
    const auto show = [&sinceShown](const QString &text, double) {
        if (sinceShown.isValid() && !sinceShown.hasExpired(3000))
            return;
        sinceShown.start();
        printNote(text);
    };
    TRY(local::install(connection.model, show, {}));
    Connections others = savedConnections(catalogue);
    others.removeIf([](const Connection &other) { return other.isLocal(); });
    TRY(saveConnections(Connections{connection} + others));
    for (const Connection &other : std::as_const(others))
        printNote(
            Tr::tr("%1 is now a fallback. With --provider local it is never asked.").arg(other.label()));
    print(Tr::tr("%1 is ready, and works offline. “rowan doctor --quiz” tests it.").arg(connection.label()) +
          u'\n');
    return Done;
}

} // namespace rowan::cli

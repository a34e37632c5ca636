// rowan-runner: confines itself as its one argument says, then serves SQL or becomes Python.
// Its parent translates each error's message, so what varies belongs in the hint.
#include "platform/system.h"
#include "sandbox/sql_service.h"

using namespace rowan;

int main(int argc, char **argv)
{
    const auto confinement = argc == 2 ? fromJson<Confinement>(parseJson(argv[1])) : std::nullopt;
    if (!confinement || confinement->scratch.isEmpty())
        return 2;
    if (const Result<> confined = confine(*confinement); !confined) {
        sendReply(std::unexpected(confined.error()));
        return 1;
    }
    if (confinement->command.isEmpty())
        return serveSql(*confinement);

    sendReply(fail(Tr::tr("Python did not start:"), replaceProcess(confinement->command) + u'.'));
    return 1;
}

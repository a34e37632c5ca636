// rowan-runner: confines itself as its one argument says, then serves SQL or becomes Python.
// Its parent translates each error's message, so what varies belongs in the hint.
#include "sandbox/sql_service.h"

#include <QFile>

#include <unistd.h>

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

    QByteArrayList words;
    std::vector<char *> arguments;
    for (const QString &word : confinement->command)
        arguments.push_back(words.emplace_back(QFile::encodeName(word)).data());
    arguments.push_back(nullptr);
    ::execv(arguments.front(), arguments.data());
    sendReply(fail(Tr::tr("Python did not start:"), qt_error_string(errno) + u'.'));
    return 1;
}

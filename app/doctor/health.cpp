#include "agent/execution/workbench.h"
#include "base/format.h"
#include "base/paths.h"
#include "doctor/checkup.h"
#include "doctor/sample.h"
#include "engine/engine.h"
#include "llm/ledger.h"
#include "platform/confinement.h"
#include "sandbox/python_environment.h"
#include "store/store.h"

#include <QSslSocket>
#include <QStorageInfo>
#include <QTemporaryFile>

#include <future>

namespace rowan {

namespace {
using Level = Diagnosis::Level;

Result<QString> system(const Cancel &)
{
    if (!QSslSocket::supportsSsl())
        return fail(Tr::tr("HTTPS does not work, since OpenSSL could not be loaded."),
                    Tr::tr("Install Rowan again."));
    return Tr::tr("Rowan %1 on %2, Linux %3, %4 cores, %5 of memory, Qt %6.")
        .arg(u"" ROWAN_VERSION ""_s, QSysInfo::prettyProductName(), QSysInfo::kernelVersion(),
             QString::number(QThread::idealThreadCount()), formatBytes(physicalMemory()),
             QString::fromLatin1(qVersion()));
}

Result<QString> disk(const Cancel &)
{
    constexpr qint64 comfortable = 2'000'000'000;
    const qint64 room = std::min(QStorageInfo(paths::cache({})).bytesAvailable(),
                                 QStorageInfo(paths::data()).bytesAvailable());
    QString text = Tr::tr("%1 is free.").arg(formatBytes(std::max<qint64>(room, 0)));
    if (room < comfortable)
        return fail(text, Tr::tr("Large files need more. Free some space, or run “rowan cache --clear”."));
    return text;
}

Result<QString> folders(const Cancel &)
{
    const QStringList all{paths::settings(), paths::data(), paths::cache({}).chopped(1)};
    for (const QString &folder : all) {
        if (QTemporaryFile file(folder + u"/XXXXXX"_s); !file.open())
            return fail(Tr::tr("Rowan cannot write to %1: %2.").arg(folder, file.errorString()),
                        Tr::tr("Free some disk space, or set ROWAN_HOME to a folder you can write to."));
        if (QFile::permissions(folder).testAnyFlags(QFile::ExeGroup | QFile::ExeOther))
            return fail(Tr::tr("Other users can look into %1.").arg(folder), Tr::tr("Run chmod 700 on it."));
    }
    return Tr::tr("Private and writable: %1.").arg(all.join(u", "));
}

Result<QString> database(const Cancel &)
{
    const QString state =
        TRY(TRY(openStore()).query(u"PRAGMA quick_check(1)"_s)).value(0).value(0).toString();
    if (state != u"ok")
        return fail(Tr::tr("%1 is damaged: %2").arg(storePath(), state),
                    Tr::tr("Restore it from a backup, or move it away to start afresh."));
    return Tr::tr("%1 is sound.").arg(storePath());
}

/// The first value that the code gives on the sample, run as a model's would be.
Result<QString> firstValue(Language language, const QString &code, const Cancel &cancel)
{
    Workbench bench;
    bench.prepare({TRY(sampleTable(cancel))}, {}, false);
    return TRY(bench.execute({language, code}, cancel)).rows.head.at(0, 0).toString();
}

Result<QString> sqlEngine(const Cancel &cancel)
{
    return Tr::tr("DuckDB %1 read and queried the sample.")
        .arg(TRY(firstValue(Language::Sql, u"SELECT version(), count(*) FROM sales"_s, cancel)));
}

Result<QString> confinement(const Cancel &cancel)
{
    TRY(confinementAvailable());
    if (!python::available())
        return Tr::tr("The kernel has Landlock.");
    const QString escapes =
        TRY(firstValue(Language::Python,
                       resourceText(u"scripts/try-to-escape.py"_s)
                           .replace(u"\"FOLDER\""_s, QString::fromUtf8(toBytes(paths::settings()))),
                       cancel));
    if (escapes != u"none")
        return fail(Tr::tr("Confined code could still use: %1.").arg(escapes),
                    Tr::tr("Choose Model > SQL Only, and report this."));
    return Tr::tr("Confined code could neither read your settings nor open a socket.");
}

Result<QString> pythonSteps(const Cancel &cancel)
{
    TRY(python::available());
    return Tr::tr("Python %1 ran a step.")
        .arg(TRY(firstValue(Language::Python,
                            u"import sys, scipy, sklearn, statsmodels\nresult = sys.version.split()[0]"_s,
                            cancel)));
}

Diagnosis keyDiagnosis(const Connection &connection, qsizetype index, const Cancel &cancel)
{
    QNetworkAccessManager network;
    const Result<Provider> provider = Provider::open(connection, network, cancel);
    if (!provider)
        return Diagnosis::of(connection.label(), std::unexpected(provider.error()));
    const ModelRequest request{{{Message::Role::User, u"Reply with the word: ready"_s}},
                               {},
                               16 + provider->facts().thinkingTokens,
                               std::chrono::minutes(3)};
    const ModelReply reply = provider->complete(request, provider->keys().value(index), cancel);
    ledger::record({}, provider->connection(), request.messages, reply);
    const QString name = provider->connection().label();
    const QString subject =
        provider->keys().size() > 1 ? Tr::tr("%1, key %2").arg(name).arg(index + 1) : name;
    // A model that thinks first has answered all the same.
    if (reply.error && !reply.cutOff)
        return Diagnosis::of(subject, std::unexpected(*reply.error));
    const QString answered = Tr::tr("It answered in %1.").arg(formatSeconds(reply.usage.seconds));
    if (reply.usage.cost())
        return {subject, Level::Ok, answered};
    return {subject, Level::Warning,
            answered + u' ' + Tr::tr("Its price is unknown, so the spending caps count it as a dear model."),
            Tr::tr("Add its price to %1.").arg(Catalogue::userFile())};
}
} // namespace

Exam modelExam(const Connection &connection)
{
    return [connection](const Tell &tell, const Cancel &cancel) {
        QNetworkAccessManager network;
        const Result<Provider> provider = Provider::open(connection, network, cancel);
        std::vector<std::future<Diagnosis>> calls(provider ? size_t(provider->keys().size()) : 1);
        for (auto [key, call] : std::views::enumerate(calls))
            call = std::async(std::launch::async, keyDiagnosis,
                              provider ? provider->connection() : connection, key, cancel);
        for (auto &call : calls)
            tell(call.get());
    };
}

QList<Exam> healthExams(const Result<Connections> &connections)
{
    const auto exam = [](const QString &subject, Result<QString> (*look)(const Cancel &),
                         Level ifFailed) -> Exam {
        return [=](const Tell &tell, const Cancel &cancel) {
            tell(Diagnosis::of(subject, look(cancel), ifFailed));
        };
    };
    QList<Exam> exams{exam(Tr::tr("System"), system, Level::Problem),
                      exam(Tr::tr("Disk"), disk, Level::Warning),
                      exam(Tr::tr("Folders"), folders, Level::Problem),
                      exam(Tr::tr("Database"), database, Level::Problem),
                      exam(Tr::tr("Engine"), sqlEngine, Level::Problem),
                      exam(Tr::tr("Confinement"), confinement, Level::Problem),
                      exam(u"Python"_s, pythonSteps, Level::Warning)};
    for (const Connection &connection : connections.value_or(Connections()))
        exams << modelExam(connection);
    if (!connections || connections->isEmpty())
        exams << [connections](const Tell &tell, const Cancel &) {
            tell(Diagnosis::of(Tr::tr("Model"), std::unexpected(connections.error_or(noModelError())),
                               connections ? Level::Warning : Level::Problem));
        };
    return exams;
}

} // namespace rowan

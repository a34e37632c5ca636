#include "llm/local/installation.h"

#include "base/format.h"
#include "base/paths.h"
#include "llm/names.h"
#include "net/resumable_download.h"
#include "platform/files.h"
#include "platform/system.h"

#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>

namespace rowan::local {

namespace {
constexpr qint64 serverBytes = 930'000'000;

bool isPath(const QString &model)
{
    return model.contains(u'/');
}

Result<> checkFormat(const QString &file)
{
    if (TRY(readFile(file, 4)) != "GGUF")
        return fail(Tr::tr("%1 is not a GGUF model file.").arg(file),
                    Tr::tr("Choose a file that ends in .gguf."), Error::Kind::Connection);
    return {};
}

Result<> download(const QString &model, const ServiceFacts &facts, const InstallProgress &progress,
                  const Cancel &cancel)
{
    const QUrl hub(qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s) + u'/');
    const QString file = modelFile(model);
    QDir().mkpath(QFileInfo(file).path());
    TRY(downloadResuming(
        hub.resolved(QUrl(facts.download)), file,
        [&](qint64 done, qint64 total) {
            progress(Tr::tr("Downloading %1: %2 of %3").arg(model, formatBytes(done), formatBytes(total)),
                     double(done) / double(total));
        },
        cancel));
    return checkFormat(file).transform_error([&](const Error &) {
        QFile::remove(file);
        return Error{Tr::tr("What was downloaded is not a model."),
                     Tr::tr("Check the connection and any proxy.")};
    });
}
} // namespace

QString serverProgram()
{
    const QString found = QStandardPaths::findExecutable(u"llama-server"_s);
    const QString own = environmentFolder(u"llama"_s);
    return found.isEmpty() && !own.isEmpty() ? programIn(own, u"llama-server"_s) : found;
}

QString modelFile(const QString &model)
{
    return isPath(model) ? model : u"%1/models/%2.gguf"_s.arg(paths::data(), model);
}

Result<> checkInstalled(const QString &model)
{
    if (isPath(model) && !QFile::exists(model))
        return fail(Tr::tr("The model file %1 is not there.").arg(model),
                    Tr::tr("Choose another in Model > Connect."), Error::Kind::Connection);
    if (serverProgram().isEmpty() || !QFile::exists(modelFile(model)))
        return fail(Tr::tr("The model on this computer is not fully installed."),
                    Tr::tr("Finish it in Model > Connect, or with “rowan setup”."), Error::Kind::Connection);
    return checkFormat(modelFile(model));
}

qint64 bytesToInstall(const Catalogue &catalogue, const QString &model)
{
    const QString file = modelFile(model);
    const qint64 weights =
        QFile::exists(file) ? 0 : catalogue.facts(serviceName::local, model).bytes - bytesDownloaded(file);
    return (serverProgram().isEmpty() ? serverBytes : 0) + std::max<qint64>(weights, 0);
}

Result<> install(const QString &model, const InstallProgress &progress, const Cancel &cancel)
{
    const Catalogue catalogue = TRY(Catalogue::load());
    const ServiceFacts facts = catalogue.facts(serviceName::local, model);
    const bool present = QFile::exists(modelFile(model));
    if (present)
        TRY(checkFormat(modelFile(model)));
    else if (facts.download.isEmpty())
        return fail(Tr::tr("%1 is neither a file nor a model to download.").arg(model),
                    Tr::tr("Give a .gguf file, or one of: %1.")
                        .arg(catalogue.models(serviceName::local).join(u", ")));
    if (const qint64 needed = bytesToInstall(catalogue, model);
        needed > QStorageInfo(paths::data()).bytesAvailable())
        return fail(Tr::tr("It needs %1, and the disk that holds %2 has less free.")
                        .arg(formatBytes(needed), paths::data()),
                    Tr::tr("Free some space, or set ROWAN_HOME to a folder on another disk."));
    if (!present)
        TRY(download(model, facts, progress, cancel));
    return serverProgram().isEmpty() ? installEnvironment(u"llama"_s, u"llama.cpp"_s, progress, cancel)
                                     : Result<>();
}

Connection connection(const Catalogue &catalogue, const QString &model)
{
    Connection local{.model = model, .sharing = Sharing::Samples, .provider = serviceName::local};
    if (model.isEmpty())
        local.model = catalogue.facts(local.provider).model;
    else if (QFileInfo(model).isFile())
        local.model = QFileInfo(model).absoluteFilePath();
    return local;
}

} // namespace rowan::local

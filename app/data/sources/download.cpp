#include "data/sources/download.h"

#include "base/files.h"
#include "base/format.h"
#include "data/limits.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>

namespace rowan {

namespace {
Result<> receive(QNetworkReply &reply, QIODevice &file, const ImportWatch &watch)
{
    QEventLoop loop;
    bool tooLarge = false;
    const auto store = [&] {
        const qint64 announced = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        const bool written = file.write(reply.readAll()) >= 0;
        tooLarge = std::max(announced, file.pos()) > limits::downloadBytes;
        if (tooLarge || !written)
            loop.quit();
        if (announced > 0 && watch.progress)
            watch.progress(std::min(1.0, double(file.pos()) / double(announced)));
    };
    QObject::connect(&reply, &QNetworkReply::metaDataChanged, &loop, store);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, store);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const Cancel::Watch stop(
        watch.cancel, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();

    if (watch.cancel.requested())
        return stopped();
    if (tooLarge)
        return fail(
            Tr::tr("It is larger than the download limit of %1.").arg(formatBytes(limits::downloadBytes)),
            Tr::tr("Download it yourself and open the file."));
    if (reply.error() != QNetworkReply::NoError) {
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        return fail(status >= 400 ? Tr::tr("The server answered with status %1.").arg(status)
                                  : reply.errorString() + u'.',
                    Tr::tr("Check the address and your connection."));
    }
    return {};
}
} // namespace

bool isWebAddress(const QString &location)
{
    return location.startsWith(u"http://", Qt::CaseInsensitive) ||
           location.startsWith(u"https://", Qt::CaseInsensitive);
}

QStringList webAddressesIn(const QString &text)
{
    // Brackets belong to an address only in pairs, and closing punctuation belongs to the sentence.
    static const QRegularExpression address(uR"re(https?://(?:\([^\s()]*\)|[^\s()<>"“”])+(?<![.,;:!?']))re"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : address.globalMatch(text))
        found.append(match.captured());
    found.removeDuplicates();
    return found;
}

Result<QString> download(const QUrl &address, const Folder &folder, const ImportWatch &watch)
{
    QNetworkAccessManager network;
    QNetworkRequest request(address);
    request.setTransferTimeout(std::chrono::seconds(30));
    request.setMaximumRedirectsAllowed(10);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Rowan/" ROWAN_VERSION ""_s);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));

    QString name = address.adjusted(QUrl::StripTrailingSlash).fileName().remove(u'/').right(60);
    if (name.isEmpty() || name.startsWith(u'.'))
        name = address.host() + u".page"_s;
    TRY(saveFile(folder.file(name), [&](QIODevice &file) { return receive(*reply, file, watch); }));
    return folder.file(name);
}

} // namespace rowan

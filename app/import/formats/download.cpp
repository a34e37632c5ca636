#include "import/formats/download.h"

#include "base/format.h"
#include "net/http.h"
#include "platform/files.h"
#include "tables/limits.h"

#include <QNetworkAccessManager>
#include <QRegularExpression>

namespace rowan {

namespace {
Result<> receive(const QUrl &address, QIODevice &file, const ImportWatch &watch)
{
    bool tooLarge = false;
    const auto store = [&](const HttpReply &head, QByteArrayView bytes) {
        const qint64 announced = head.headers.value("content-length").toLongLong();
        const bool written = file.write(bytes.data(), bytes.size()) >= 0;
        tooLarge = std::max(announced, file.pos()) > limits::downloadBytes;
        if (announced > 0 && watch.progress)
            watch.progress(std::min(1.0, double(file.pos()) / double(announced)));
        return written && !tooLarge;
    };
    QNetworkAccessManager network;
    const HttpReply reply = TRY(exchange(network,
                                         {.request = QNetworkRequest(address),
                                          .timeout = std::chrono::hours(24),
                                          .onStream = store,
                                          .followsRedirects = true},
                                         watch.cancel));
    if (tooLarge)
        return fail(
            Tr::tr("It is larger than the download limit of %1.").arg(formatBytes(limits::downloadBytes)),
            Tr::tr("Download it yourself and open the file."));
    if (reply.status / 100 != 2)
        return fail(Tr::tr("The server answered with status %1.").arg(reply.status),
                    Tr::tr("Check the address and your connection."));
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
    QString name = address.adjusted(QUrl::StripTrailingSlash).fileName().remove(u'/').right(60);
    if (name.isEmpty() || name.startsWith(u'.'))
        name = address.host() + u".page"_s;
    TRY(saveFile(folder.file(name), [&](QIODevice &file) { return receive(address, file, watch); }));
    return folder.file(name);
}

} // namespace rowan

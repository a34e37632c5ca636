#include "servers/trino/client.h"

#include "base/format.h"
#include "base/log.h"
#include "sql/quoting.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QSslConfiguration>

namespace rowan::trino {

using namespace std::chrono_literals;

namespace {
constexpr std::chrono::minutes ownLimit(2);

std::unexpected<Error> trouble(const QString &message, const QString &hint)
{
    return fail(message, hint, Error::Kind::Server);
}

Error errorIn(const Json &error)
{
    // These arise before any row is read, so their messages hold no cell.
    static const QRegularExpression ofTheText(
        u"^(SYNTAX_ERROR|(COLUMN|FUNCTION|TABLE|TYPE|SCHEMA|CATALOG)_NOT_FOUND|TYPE_MISMATCH|AMBIGUOUS_\\w+|MISSING_\\w+|"
        "EXPRESSION_NOT_\\w+|NESTED_\\w+|DUPLICATE_\\w+|INVALID_(COLUMN_REFERENCE|LITERAL))$"_s);
    const QString name = textAt(error, "errorName");
    const QString message = u"Trino: "_s + shortened(textAt(error, "message"), 1000);
    if (name.contains(ofTheText))
        return {message, {}, Error::Kind::Rejected};
    if (textAt(error, "errorType") == u"USER_ERROR" && name != u"PERMISSION_DENIED" &&
        !name.contains(u"CANCELED") && !name.contains(u"KILLED"))
        return {message};
    return {message, Tr::tr("Try again, or ask whoever runs the server."), Error::Kind::Server};
}
} // namespace

QString qualifiedName(const QStringList &path)
{
    return (path | std::views::transform(quoteName) | std::ranges::to<QStringList>()).join(u'.');
}

/// Only the path and query of the address that a reply names are used, so nothing goes to another server.
Result<QNetworkRequest> Client::requestFor(const QUrl &named) const
{
    QUrl url = m_address.origin;
    url.setPath(named.path(QUrl::FullyEncoded), QUrl::StrictMode);
    url.setQuery(named.query(QUrl::FullyEncoded), QUrl::StrictMode);
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"text/plain; charset=utf-8"_s);
    request.setRawHeader("X-Trino-User", m_address.user.simplified().toUtf8());
    request.setRawHeader("X-Trino-Source", "rowan");
    request.setRawHeader("X-Trino-Time-Zone", "UTC");
    request.setRawHeader("X-Trino-Client-Capabilities", "PARAMETRIC_DATETIME");
    request.setRawHeader("X-Trino-Transaction-Id", m_transaction);
    if (m_secret && !m_secret->text.isEmpty())
        request.setRawHeader(
            "Authorization",
            m_secret->isToken
                ? QByteArray("Bearer " + m_secret->text.simplified().toUtf8())
                : QByteArray("Basic " + (m_address.user + u':' + m_secret->text).toUtf8().toBase64()));
    if (!m_address.authorities.isEmpty()) {
        const QList<QSslCertificate> trusted = QSslCertificate::fromFile(m_address.authorities);
        if (trusted.isEmpty())
            return trouble(Tr::tr("%1 holds no certificate.").arg(m_address.authorities),
                           Tr::tr("Name a PEM file."));
        QSslConfiguration configuration = request.sslConfiguration();
        configuration.addCaCertificates(trusted);
        request.setSslConfiguration(configuration);
    }
    return request;
}

Result<Json> Client::send(const QUrl &named, const QByteArray &body, const Cancel &cancel)
{
    constexpr int mostRetries = 8;
    const QString host = m_address.origin.authority();
    for (int retries = 0;;) {
        const Result<HttpReply> reply = exchange(
            m_network, {.request = TRY(requestFor(named)), .body = body, .timeout = 5min, .patience = 2min},
            cancel);
        const int status = reply ? reply->status : 0;
        if (status == 200) {
            if (const QByteArrayView started = reply->headers.value("x-trino-started-transaction-id");
                !started.isEmpty())
                m_transaction = started.toByteArray();
            Json page = parseJson(reply->body);
            if (!page.contains("id"))
                return trouble(Tr::tr("%1 does not answer like Trino.").arg(host),
                               Tr::tr("Check the address."));
            return page;
        }
        if (status == 401 && !m_address.isSecure())
            return trouble(Tr::tr("%1 wants a password or token, which Rowan sends only over TLS.").arg(host),
                           Tr::tr("Connect to its HTTPS port."));
        if (status == 401 && !m_secret && !m_secret.emplace(secretFor(m_address)).text.isEmpty())
            continue;
        if (status == 401 || status == 403) {
            m_secret.reset();
            return trouble(
                Tr::tr("%1 did not let %2 in.").arg(host, m_address.user),
                Tr::tr(
                    "Enter a password or token in File > Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN."));
        }
        // A page can be fetched again. A statement whose reply was lost may be running already.
        const bool passing = reply ? status == 429 || (status >= 502 && status <= 504)
                                   : reply.error().kind == Error::Kind::Passing && body.isEmpty();
        if (!reply && reply.error().cancelled())
            return stopped();
        if (!passing || retries == mostRetries)
            return reply ? trouble(Tr::tr("%1 answered with status %2.").arg(host).arg(status),
                                   Tr::tr("Try again, or check the address."))
                         : trouble(reply.error().message, reply.error().hint);
        const std::chrono::milliseconds usual = backoff(retries++) / 6;
        if (!cancel.sleep(std::min<std::chrono::milliseconds>(
                reply ? retryDelay(reply->headers).value_or(usual) : usual, 60s)))
            return stopped();
    }
}

void Client::abandon(const QUrl &named)
{
    // If this fails too, the server gives the query up once nobody asks for its pages.
    if (const auto request = requestFor(named))
        succeeded(exchange(m_network, {.request = *request, .method = "DELETE", .timeout = 3s}, {}),
                  "cancelling a query on its server");
}

Result<> Client::execute(const QString &sql, std::chrono::milliseconds limit, const PageReader &read,
                         const Cancel &cancel)
{
    const QDeadlineTimer deadline(limit);
    Result<Json> page = send(QUrl(u"/v1/statement"_s), sql.toUtf8(), cancel);
    while (page) {
        if (page->contains("error"))
            return std::unexpected(errorIn((*page)["error"]));
        const QUrl next(textAt(*page, "nextUri"));
        Result<> going = read(*page);
        if (going && !next.isEmpty() && deadline.hasExpired())
            going = fail(Tr::tr("The query had not finished after %1, and was cancelled.")
                             .arg(formatSeconds(double(limit.count()) / 1000)),
                         Tr::tr("Ask for less, or raise --timeout."), Error::Kind::Limit);
        if (next.isEmpty())
            return going;
        if (going)
            page = send(next, {}, cancel);
        if (!going || !page) {
            abandon(next);
            return going ? Result<>(std::unexpected(page.error())) : going;
        }
    }
    return std::unexpected(page.error());
}

Result<> Client::executeReadOnly(const QString &sql, std::chrono::milliseconds limit, const PageReader &read,
                                 const Cancel &cancel)
{
    const auto ignore = [](const Json &) { return Result<>(); };
    const Result<> begun = execute(u"START TRANSACTION READ ONLY"_s, ownLimit, ignore, cancel);
    // Only the server's own word that it has no transactions lets the query go without one.
    if (!begun && begun.error().kind != Error::Kind::Failed)
        return begun;
    const Result<> ran = execute(sql, limit, read, cancel);
    if (m_transaction != "NONE" && ran.error_or(Error()).kind != Error::Kind::Server)
        succeeded(execute(u"ROLLBACK"_s, 3s, ignore, {}), "ending a transaction");
    m_transaction = "NONE";
    return ran;
}

Result<Json> Client::rows(const QString &sql, const Cancel &cancel)
{
    Json all = Json::array();
    TRY(execute(
        sql, ownLimit,
        [&all](const Json &page) {
            std::ranges::copy(member(page, "data"), std::back_inserter(all));
            return Result<>();
        },
        cancel));
    return all;
}

Result<QStringList> Client::namesUnder(const QStringList &path, const Cancel &cancel)
{
    const std::array statements{u"SHOW CATALOGS"_s, u"SHOW SCHEMAS FROM "_s, u"SHOW TABLES FROM "_s};
    const Json found = TRY(rows(statements.at(size_t(path.size())) + qualifiedName(path), cancel));
    QStringList names;
    for (const Json &row : found)
        names << textOf(element(row, 0));
    return names;
}

} // namespace rowan::trino

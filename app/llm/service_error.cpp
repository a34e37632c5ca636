#include "llm/service_error.h"

#include <QRegularExpression>

namespace rowan {

namespace {
std::optional<std::chrono::milliseconds> retryDelay(const QHttpHeaders &headers)
{
    bool isNumber = false;
    if (const double wait = headers.value("retry-after-ms").toDouble(&isNumber); isNumber)
        return std::chrono::milliseconds(qint64(std::clamp(wait, 0.0, 1e9)));
    if (const double wait = headers.value("retry-after").toDouble(&isNumber); isNumber)
        return std::chrono::milliseconds(qint64(std::clamp(wait, 0.0, 1e6) * 1000));
    // Qt 6.11 crashes when asked for a date from headers that were never set.
    if (const auto moment = headers.isEmpty() ? std::nullopt : headers.dateTimeValue("retry-after"))
        return std::chrono::milliseconds(
            std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(*moment)));
    return std::nullopt;
}
} // namespace

QString serviceMessage(const Json &body)
{
    const Json &outer = body.is_array() ? element(body, 0) : body;
    const Json &error = outer.contains("error") ? member(outer, "error") : outer;
    return error.is_string() ? textOf(error) : textAt(error, "message") + textAt(error, "detail");
}

Error serviceError(const HttpReply &reply, const QString &key)
{
    const QString body = QString::fromUtf8(reply.body.left(20'000));
    const auto mentions = [&body](const QString &pattern) {
        return body.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    QString said = serviceMessage(parseJson(reply.body)).simplified();
    if (!key.isEmpty())
        said.replace(key, u"…"_s);
    const auto error = [&](const QString &what, const QString &hint, Error::Kind kind) {
        return Error{said.isEmpty() ? what : Tr::tr("%1 It says: “%2”").arg(what, shortened(said, 300)), hint,
                     kind, retryDelay(reply.headers)};
    };
    using Kind = Error::Kind;
    const int status = reply.status;
    if (status == 401 || status == 403 || mentions(u"API_KEY_INVALID"_s)) {
        if (key.isEmpty())
            return error(
                Tr::tr("The service wants a key."),
                Tr::tr("Enter one in Model > Connect, or set OPENAI_API_KEY together with OPENAI_BASE_URL."),
                Kind::Connection);
        return error(Tr::tr("The service did not accept the key."),
                     Tr::tr("Check the key in Model > Connect, or OPENAI_API_KEY."), Kind::Connection);
    }
    if (mentions(
            u"context_length_exceeded|exceed_context_size|prompt is too long|token count.*exceeds|context length"_s))
        return error(Tr::tr("The question and tables do not fit the model's context."),
                     Tr::tr("Close some tables, or use a model with a longer context."), Kind::TooLong);
    if ((status == 402 && !retryDelay(reply.headers)) ||
        mentions(u"insufficient_quota|credit.balance|spend_limit|usage limits|PerDay"_s))
        return error(Tr::tr("The account has no quota or credit left."),
                     Tr::tr("Add credit, or connect another model."), Kind::Connection);
    if (status == 429 || status == 402)
        return error(Tr::tr("The service is limiting requests."), Tr::tr("Wait a little and try again."),
                     Kind::Passing);
    if (status >= 500 || status == 408 || status == 409 || status == 200)
        return error(Tr::tr("The service is overloaded or failing."), Tr::tr("Wait a little and try again."),
                     Kind::Passing);
    return error(Tr::tr("The service answered with status %1.").arg(status),
                 Tr::tr("Check the address and the model's name."), Kind::Connection);
}

} // namespace rowan

#include "llm/service_error.h"

#include "base/json.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// The error object, or text, in any of the usual wrappings.
const Json &errorIn(const Json &body)
{
    const Json &outer = body.is_array() ? element(body, 0) : body;
    return outer.contains("error") ? member(outer, "error") : outer;
}

std::optional<std::chrono::milliseconds> delayInBody(const Json &error)
{
    for (const Json &detail : member(error, "details")) {
        if (const double seconds = textAt(detail, "retryDelay").remove(u's').toDouble(); seconds > 0)
            return std::chrono::milliseconds(qint64(std::min(seconds, 1e6) * 1000));
    }
    return std::nullopt;
}

QString withoutKeys(QString text, const QStringList &keys)
{
    // Services quote a key that they refuse, whole or with its middle starred out.
    static const QRegularExpression starred(u"\\S*\\*{3,}\\S*"_s);
    // A local server's key is often a word or a letter, which hides nothing and would garble the text.
    constexpr qsizetype shortestSecret = 6;
    for (const QString &key : keys) {
        if (key.size() >= shortestSecret)
            text.replace(key, u"…"_s);
    }
    return text.replace(starred, u"…"_s);
}
} // namespace

int contextSizeIn(const HttpReply &reply)
{
    static const QRegularExpression stated(
        u"context (?:length|window|size) (?:is|of) (?:only )?(\\d{3,8})"_s);
    return stated.match(QString::fromUtf8(reply.body.left(20'000))).captured(1).toInt();
}

Error serviceError(const HttpReply &reply, const QStringList &keys)
{
    using Kind = Error::Kind;
    const QString body = QString::fromUtf8(reply.body.left(20'000));
    const auto mentions = [&body](const QString &pattern) {
        return body.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const Json parsed = parseJson(reply.body);
    const Json &found = errorIn(parsed);
    const QString said =
        withoutKeys(found.is_string() ? textOf(found) : textAt(found, "message") + textAt(found, "detail"),
                    keys)
            .simplified();
    const auto delay = retryDelay(reply.headers).or_else([&found] { return delayInBody(found); });
    const QByteArrayView advice = reply.headers.value("x-should-retry");
    const auto error = [&](const QString &what, const QString &hint, Kind kind) {
        if (advice == "true" && kind == Kind::Connection)
            kind = Kind::Passing;
        else if (advice == "false" && (kind == Kind::Passing || kind == Kind::RateLimited))
            kind = Kind::Failed;
        return Error{said.isEmpty() ? what : Tr::tr("%1 It says: “%2”").arg(what, shortened(said, 300)), hint,
                     kind, delay};
    };
    const qint64 code = integerAt(found, "code");
    const qint64 status = reply.status == 200 && code >= 400 && code < 600 ? code : reply.status;
    const QString later = Tr::tr("Wait a little and try again.");

    if (status != 429 &&
        mentions(u"context_length_exceeded|exceed_context_size|prompt is too long|token count.*exceeds|"
                 "context (length|window|size)|request_too_large"_s))
        return error(Tr::tr("The question and tables do not fit the model's context."),
                     Tr::tr("Close some tables, or use a model with a longer context."), Kind::TooLong);
    if ((status == 402 && !delay) || (status == 403 && mentions(u"budget|limit exceeded"_s)) ||
        mentions(u"insufficient_quota|credit.balance|spend_limit|usage limits|PerDay"_s))
        return error(Tr::tr("The account has no quota or credit left."),
                     Tr::tr("Add credit, or connect another model."), Kind::Key);
    if (status == 403 && mentions(u"moderation|flagged"_s))
        return error(Tr::tr("The model declined to answer."), Tr::tr("Put the question another way."),
                     Kind::Failed);
    if (status == 401 || status == 403 || mentions(u"API_KEY_INVALID|authentication_error"_s)) {
        return keys.value(0).isEmpty()
                   ? error(Tr::tr("The service wants a key."),
                           Tr::tr("Enter one in Model > Connect, or set the service's key variable."),
                           Kind::Key)
                   : error(Tr::tr("The service did not accept the key."),
                           Tr::tr("Check the key in Model > Connect, or in its variable."), Kind::Key);
    }
    if (status == 429 || status == 402 || mentions(u"rate_limit"_s))
        return error(Tr::tr("The service is limiting requests."), later, Kind::RateLimited);
    if (status >= 500 || status == 408 || status == 409 || status == 200)
        return error(Tr::tr("The service is overloaded or failing."), later, Kind::Passing);
    if (status == 404)
        return error(Tr::tr("The service has no such model or address."),
                     Tr::tr("Pick a model from its list in Model > Connect, or with “rowan models”."),
                     Kind::Connection);
    return error(Tr::tr("The service answered with status %1.").arg(status),
                 Tr::tr("Check the address and the model's name."), Kind::Connection);
}

} // namespace rowan

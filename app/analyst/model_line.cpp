#include "analyst/model_line.h"

#include "base/format.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace rowan {

using namespace std::chrono_literals;

ModelLine::ModelLine(Provider &provider, const Request &request, Answer &answer,
                     std::function<void()> changed, Cancel cancel)
    : m_provider(provider), m_request(request), m_answer(answer), m_changed(std::move(changed)),
      m_cancel(std::move(cancel))
{
}

Result<ModelReply> ModelLine::call(const Conversation &conversation, const StepOptions &options,
                                   const std::function<bool()> &shorten)
{
    constexpr int maxRetries = 2;
    constexpr auto longestWait = 60s;
    QElapsedTimer sinceShown;
    sinceShown.start();
    const auto onText = [&](const QString &text) {
        if (sinceShown.elapsed() < 60)
            return;
        sinceShown.restart();
        m_answer.draft = draftCode(text);
        m_changed();
    };
    const QString stage = m_answer.stage;
    for (int retries = 0;;) {
        const ModelRequest request{m_answer.model,
                                   conversation.messages(),
                                   stepSchema(options),
                                   options.small ? 500 : 4000,
                                   m_request.options.modelTimeout,
                                   onText};
        ++m_calls;
        m_answer.sent.append(request.messages);
        m_answer.stage = stage;
        m_changed();
        const Result<ModelReply> reply = m_provider.complete(request, m_cancel);
        m_answer.draft.clear();
        if (reply) {
            m_answer.usage += reply->usage;
            return reply;
        }
        const Error &error = reply.error();
        const auto wait = error.retryAfter.value_or(
            std::chrono::milliseconds((400 + QRandomGenerator::global()->bounded(200)) << retries));
        const bool again = error.kind == Error::Kind::TooLong
                               ? shorten()
                               : error.kind == Error::Kind::Passing && wait <= longestWait &&
                                     (wait == 0ms || retries++ < maxRetries);
        if (!again || exhausted())
            return reply;
        m_answer.steps.append({Tr::tr("Tried the model again"), error.message});
        if (error.kind == Error::Kind::Passing) {
            m_answer.stage = Tr::tr("Trying again in %1").arg(formatSeconds(double(wait.count()) / 1000));
            m_changed();
            if (!m_cancel.sleep(wait))
                return stopped();
        }
    }
}

bool isSmallModel(const QString &name)
{
    // The first size counts: "30B-A3B" is a large model that uses a small part of itself at a time.
    static const QRegularExpression size(u"(?<![a-z\\d.])(?:(\\d+(?:\\.\\d+)?)b|\\d{3}m)(?![a-z])"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = size.match(name.section(u'/', -1));
    return match.hasMatch() && match.captured(1).toDouble() < 4;
}

} // namespace rowan

#include "llm/local/server.h"

#include "llm/local/installation.h"
#include "net/http.h"
#include "platform/process.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

#include <mutex>

namespace rowan::local {

using namespace std::chrono_literals;

namespace {
QString randomKey()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QString::fromLatin1(
        QByteArrayView(reinterpret_cast<const char *>(words.data()), sizeof words).toByteArray().toHex());
}

/// The process has a thread of its own, since the kernel ends it with the thread that started it.
class Server
{
public:
    struct State
    {
        QString origin;
        QStringList complaints;
        bool ended = false;
    };

    Server(QString modelFile, const QString &program, int contextTokens) : file(std::move(modelFile))
    {
        m_thread.reset(QThread::create([this, program, contextTokens] { run(program, contextTokens); }));
        m_thread->start();
    }

    ~Server()
    {
        m_stop.request();
        m_thread->wait();
    }

    Server(const Server &) = delete;
    Server &operator=(const Server &) = delete;

    State state() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    const QString file;
    const QString key = randomKey();
    std::atomic<bool> ready = false;

private:
    void run(const QString &program, int contextTokens)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // These could open it to the network, or have it fetch another model.
        for (const QString &name : environment.keys().filter(QRegularExpression(u"^LLAMA_"_s)))
            environment.remove(name);
        // Not an argument, which other users could read.
        environment.insert(u"LLAMA_API_KEY"_s, key);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        tieToThisThread(process);
        process.start(program, QStringList{u"-m"_s, file, u"-c"_s, QString::number(contextTokens)} +
                                   u"--host 127.0.0.1 --port 0 -np 1 --jinja --no-webui --no-slots --offline "
                                   "--cache-ram 1024"_s.split(u' '));
        if (process.waitForStarted()) {
            const Cancel::Watch watch(m_stop, [pid = process.processId()] { killProcess(pid); });
            forEachLine(process, [this](const QString &line) { note(line); });
        } else {
            note(u"error: "_s + process.errorString());
        }
        const std::scoped_lock lock(m_mutex);
        m_state.ended = true;
    }

    void note(const QString &line)
    {
        static const QRegularExpression listening(u"listening.*(http://127\\.0\\.0\\.1:[1-9]\\d*)"_s);
        static const QRegularExpression complaint(u"error|failed|unknown|invalid|not found"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        const std::scoped_lock lock(m_mutex);
        if (m_state.origin.isEmpty())
            m_state.origin = listening.match(line).captured(1);
        if (m_state.complaints.size() < 2 && line.contains(complaint))
            m_state.complaints << shortened(line, 200);
    }

    mutable std::mutex m_mutex;
    State m_state;
    Cancel m_stop;
    std::unique_ptr<QThread> m_thread;
};

std::mutex mutex;
std::shared_ptr<Server> current;

Result<std::shared_ptr<Server>> running(const QString &model, const ServiceFacts &facts)
{
    const std::scoped_lock lock(mutex);
    if (!current || current->file != modelFile(model) || current->state().ended) {
        current.reset();
        TRY(checkInstalled(model));
        current = std::make_shared<Server>(modelFile(model), serverProgram(), facts.contextTokens);
    }
    return current;
}
} // namespace

Result<Endpoint> serve(const QString &model, const ServiceFacts &facts, QNetworkAccessManager &network,
                       const Cancel &cancel)
{
    const std::shared_ptr<Server> server = TRY(running(model, facts));
    const QDeadlineTimer deadline(10min);
    while (!server->ready) {
        const Server::State state = server->state();
        if (state.ended || deadline.hasExpired())
            return fail(Tr::tr("llama-server could not load %1. %2")
                            .arg(server->file, state.complaints.join(u' '))
                            .trimmed(),
                        Tr::tr("Free some memory, or choose another model in Model > Connect."),
                        Error::Kind::Connection);
        if (!state.origin.isEmpty()) {
            const auto health =
                exchange(network, {QNetworkRequest(QUrl(state.origin + u"/health"_s))}, cancel);
            server->ready = health && health->status == 200;
        }
        if (!server->ready && !cancel.sleep(40ms))
            return stopped();
    }
    return Endpoint{server->state().origin + u"/v1"_s, server->key};
}

bool isReady()
{
    const std::scoped_lock lock(mutex);
    return current && current->ready && !current->state().ended;
}

void stop()
{
    const std::scoped_lock lock(mutex);
    current.reset();
}

} // namespace rowan::local

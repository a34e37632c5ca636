#include "cli/session.h"

#include "chart/fit.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "platform/files.h"
#include "platform/interruption.h"
#include "report/table_export.h"
#include "store/store.h"
#include "tables/receipt_text.h"
#include "tables/receipt_warnings.h"

#include <QEventLoop>
#include <QFileInfo>

namespace rowan::cli {

namespace {
/// A chart was asked for, so an answer that has none gets the one that fits its only result.
QList<ChartSpec> chartsToSave(const AnswerPart &part, bool isOnlyPart)
{
    if (!part.charts.isEmpty() || !part.images.isEmpty() || !isOnlyPart)
        return part.charts;
    const std::optional<ChartSpec> fitting = completeChart({}, part.rows.head);
    return fitting ? QList{*fitting} : QList<ChartSpec>();
}

template <typename Busy>
void waitUntilIdle(Busy &worker)
{
    QEventLoop loop;
    QObject::connect(&worker, &Busy::busyChanged, &loop, &QEventLoop::quit);
    while (worker.isBusy())
        loop.exec();
}

} // namespace

Session::Session(const Call &call)
    : m_call(call), m_workspace(call.reading),
      m_chat(m_workspace, call.saves ? Chat::Saving::On : Chat::Saving::Off)
{
    m_chat.setOptions(call.analyst);
    m_sinceNote.start();
    QObject::connect(&m_chat, &Chat::saveFailed, &m_chat,
                     [this](const Error &error) { m_saving = std::unexpected(error); });
    QObject::connect(&m_chat, &Chat::changed, &m_chat, [this](AnswerId id) { noteProgress(id); });
    m_workspace.setPreviews(call.command == verb::ask && !call.stack);
    QObject::connect(&m_workspace, &Workspace::failed, &m_workspace,
                     [this](const Error &error) { m_failure = m_failure.value_or(error); });
}

void Session::noteProgress(AnswerId id)
{
    constexpr qint64 quietMilliseconds = 5000;
    const Progress *progress = m_chat.progress(id);
    if (!progress)
        return;
    // Whatever has gone on for a while is worth a line.
    if (m_sinceNote.hasExpired(quietMilliseconds) && progress->stage != m_notedStage &&
        m_call.questionList.isEmpty()) {
        m_sinceNote.start();
        m_notedStage = progress->stage;
        printNote(progress->stage + u'…');
    }
    const QList<event::Noted> account = progress->soFar.transcript.account();
    for (const event::Noted &line : account.mid(std::exchange(m_linesSeen[id], account.size()))) {
        if (line.aboutService)
            printNote(line.detail.isEmpty() ? line.title : line.title + u": "_s + line.detail);
    }
}

Result<> Session::open(const QStringList &files)
{
    for (const QString &file : files) {
        QFile input;
        const bool piped = file == u"-" && input.open(stdin, QIODevice::ReadOnly);
        m_workspace.open(piped ? TRY(Source::from(input, u"stdin"_s)) : Source::at(file));
    }
    if (m_call.stack) {
        QStringList names;
        for (const Table &table : withoutSummaries(withoutHidden(TRY(tables()))))
            names << table.name;
        warnAboutTables();
        m_workspace.stack(names);
    }
    return {};
}

Result<Tables> Session::tables()
{
    waitUntilIdle(m_workspace);
    if (m_failure)
        return std::unexpected(*m_failure);
    return m_workspace.tables();
}

void Session::warnAboutTables()
{
    if (m_workspace.isBusy() || std::exchange(m_warned, true))
        return;
    for (const Table &table : m_workspace.tables()) {
        for (const QString &warning : receiptWarnings(table, true))
            printNote(table.name + u": "_s + warning);
    }
}

Revision Session::await()
{
    // Ending at once would leave a query running on its server.
    const Interruption interruption([this] { m_chat.stop(); });
    waitUntilIdle(m_chat);
    if (interruption.came()) {
        awaitStoreWrites();
        interruption.obey();
    }
    warnAboutTables();
    return m_chat.answers().last().current();
}

Result<> Session::save(const Outcome &answer, const ChartRenderer &renderer) const
{
    NumberedFiles tables(m_call.tablePath, answer.tables);
    NumberedFiles charts(m_call.chartPath, answer.tables);
    const QString tableSuffix = QFileInfo(m_call.tablePath).suffix().toLower();
    const QString chartSuffix = QFileInfo(m_call.chartPath).suffix().toLower();
    for (const AnswerPart &part : answer.parts) {
        if (!m_call.tablePath.isEmpty() && part.result.isValid())
            TRY(tables.add(writeTables({part.result}, tableSuffix, false, {})));
        if (m_call.chartPath.isEmpty())
            continue;
        for (const ChartSpec &spec : chartsToSave(part, answer.parts.size() == 1)) {
            const ChartData chart = TRY(loadChart(part.result, spec, {}, {}));
            TRY(charts.add([&](QIODevice &file) {
                return renderer.write(file, chart, chartSuffix, m_call.chartScale);
            }));
        }
        if (chartSuffix == u"png") {
            for (const QByteArray &image : part.images)
                TRY(charts.add(writeBytes(image)));
        }
    }
    TRY(tables.commit());
    TRY(charts.commit());
    for (const auto &[path, empty] :
         {std::pair{m_call.chartPath, charts.isEmpty()}, {m_call.tablePath, tables.isEmpty()}}) {
        if (!path.isEmpty() && empty)
            return fail(Tr::tr("The answer has nothing to save as %1.").arg(path));
    }
    return {};
}

} // namespace rowan::cli

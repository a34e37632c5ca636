#include "ui/window/model_status.h"

#include "base/format.h"
#include "base/log.h"
#include "llm/local/installation.h"
#include "llm/local/server.h"
#include "ui/settings/models_dialog.h"
#include "ui/settings/usage_dialog.h"
#include "ui/window/notice_area.h"
#include "ui/window/preferences.h"

namespace rowan {

ModelStatus::ModelStatus(Chat &chat, NoticeArea &notices)
    : m_chat(chat), m_notices(notices), m_model(makeToolButton({}, {})), m_cost(makeToolButton({}, {}))
{
    m_model->setObjectName(u"modelStatus"_s);
    m_cost->setObjectName(u"cost"_s);
    m_cost->setToolTip(Tr::tr("What this chat has cost"));
    auto *row = makeLayout<QHBoxLayout>(this, {}, 0);
    row->addWidget(m_model);
    row->addWidget(m_cost);
    m_cost->hide();
    connect(m_model, &QToolButton::clicked, this, &ModelStatus::showConnections);
    connect(m_cost, &QToolButton::clicked, this, &ModelStatus::showUsage);
    connect(&chat, &Chat::busyChanged, this, &ModelStatus::showCost);
    connect(&chat, &Chat::replaced, this, &ModelStatus::showCost);

    AnalystOptions options = preferences::analystOptions();
    const Result<Connections> connections = configuredConnections();
    options.setConnections(connections.value_or(Connections()));
    options.caps = savedCaps();
    useOptions(options);
    if (!connections)
        m_notices.add(Notice::Tone::Error, connections.error().text());
    else if (connections->isEmpty() && preferences::isFirstRun())
        askWhereToRun();
}

void ModelStatus::useOptions(const AnalystOptions &options)
{
    m_chat.setOptions(options);
    const Connection &connection = options.connection;
    const std::array levels{Tr::tr("shares the schema only"), Tr::tr("shares summaries"),
                            Tr::tr("shares samples")};
    QString text =
        shortened(connection.label(), 50) + u" · "_s +
        (connection.isLocal() ? Tr::tr("on this computer") : levels.at(size_t(connection.sharing)));
    if (!options.fallbacks.isEmpty())
        text += u" · "_s + Tr::tr("%n fallback(s)", nullptr, int(options.fallbacks.size()));
    m_model->setText(withoutMnemonics(connection.isSet() ? text : Tr::tr("Connect a model…")));
    if (connection.isSet() && m_question)
        m_question->dismiss();
    emit optionsChanged();
}

void ModelStatus::useConnections(const Connections &connections)
{
    AnalystOptions options = m_chat.options();
    options.setConnections(connections);
    useOptions(options);
    const auto local = std::ranges::find_if(connections, &Connection::isLocal);
    if (local == connections.end())
        Jobs::sharedPool()->start(local::stop);
    else if (!local::checkInstalled(local->model))
        install(*local);
}

void ModelStatus::askWhereToRun()
{
    const Result<Catalogue> catalogue = Catalogue::load();
    if (!catalogue) {
        m_notices.add(Notice::Tone::Error, catalogue.error().text());
        return;
    }
    const Connection local = local::connection(*catalogue);
    m_question = m_notices.add(
        Notice::Tone::Info,
        Tr::tr(
            "Questions in your own words need a model. Where should it run? On this computer it is free, private and "
            "offline. With a key it is quicker and more often right."));
    const qint64 bytes = local::bytesToInstall(*catalogue, local.model);
    m_question
        ->addButton(bytes > 0 ? Tr::tr("On this computer (installs %1)").arg(formatBytes(bytes))
                              : Tr::tr("On this computer"),
                    [this, local] {
                        showIfFailed(saveConnections({local}));
                        useConnections({local});
                    })
        ->setObjectName(u"runLocally"_s);
    m_question->addButton(Tr::tr("With a key…"), [this] { showConnections(); })
        ->setObjectName(u"connectModel"_s);
}

void ModelStatus::install(const Connection &local)
{
    m_notices.runTask(
        Tr::tr("Installing %1").arg(local.label()),
        [model = local.model](const InstallProgress &progress, const Cancel &cancel) {
            return local::install(model, progress, cancel);
        },
        [this, local] {
            m_notices.add(Notice::Tone::Info, Tr::tr("%1 is ready, and works offline.").arg(local.label()));
            m_chat.warmUp();
        });
}

void ModelStatus::showConnections()
{
    const Result<Catalogue> catalogue = Catalogue::load();
    if (!catalogue) {
        m_notices.add(Notice::Tone::Error, catalogue.error().text());
        return;
    }
    auto *dialog = new ModelsDialog(*catalogue, m_chat.options().connections(), m_chat.tables(), window());
    connect(dialog, &ModelsDialog::saved, this,
            [this](const Connections &connections, const QString &warning) {
                useConnections(connections);
                if (!warning.isEmpty())
                    m_notices.add(Notice::Tone::Warning, warning);
            });
}

void ModelStatus::showUsage()
{
    auto *dialog = new UsageDialog(m_chat.id(), m_chat.options().caps, window());
    connect(dialog, &UsageDialog::capsSaved, this, [this](const SpendingCaps &caps) {
        AnalystOptions options = m_chat.options();
        options.caps = caps;
        showIfFailed(saveCaps(caps));
        useOptions(options);
    });
}

void ModelStatus::showIfFailed(const Result<> &outcome)
{
    if (!outcome)
        m_notices.add(Notice::Tone::Error, outcome.error().text());
}

void ModelStatus::showCost()
{
    if (m_chat.isBusy())
        return;
    m_jobs.replace([chat = m_chat.id()](const Jobs::Context &) { return ledger::ofChat(chat); },
                   [this](const Result<ledger::Totals> &totals) {
                       succeeded(totals, "reading the chat's cost");
                       m_cost->setVisible(totals && totals->calls > 0);
                       m_cost->setText(costText(totals.value_or(ledger::Totals()).usage));
                   });
}

} // namespace rowan

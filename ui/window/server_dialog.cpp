#include "ui/window/server_dialog.h"

#include "base/log.h"
#include "net/http.h"
#include "ui/widgets/notice.h"
#include "ui/window/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace rowan {

namespace {
QStringList pathOf(const QTreeWidgetItem *item)
{
    return item ? pathOf(item->parent()) << item->text(0) : QStringList();
}
} // namespace

ServerDialog::ServerDialog(const Connector &connector, QWidget *parent)
    : Dialog(Tr::tr("Connect to %1").arg(connector.name()),
             Tr::tr("Queries run on the server. Rowan fetches a sample of each table, and the results."),
             parent),
      m_connector(connector), m_host(new QLineEdit), m_secure(new QCheckBox(Tr::tr("Use TLS"))),
      m_user(new QLineEdit), m_secretKind(new QComboBox), m_secret(new QLineEdit), m_tree(new QTreeWidget),
      m_outcome(new QVBoxLayout)
{
    m_server = preferences::lastServer();
    const ServerLogin last =
        connector.loginOf(m_server).value_or(ServerLogin{.user = qEnvironmentVariable("USER")});
    m_host->setObjectName(u"host"_s);
    m_host->setAccessibleName(Tr::tr("Server"));
    m_host->setPlaceholderText(u"data.example.com:443"_s);
    m_host->setText(last.host);
    m_secure->setChecked(last.secure);
    m_user->setText(last.user);
    m_secretKind->addItems({Tr::tr("Password"), Tr::tr("Token")});
    m_secretKind->setAccessibleName(Tr::tr("Kind of secret"));
    m_secret->setAccessibleName(Tr::tr("Password or token"));
    m_secret->setEchoMode(QLineEdit::Password);
    m_secret->setPlaceholderText(Tr::tr("Kept in the system keyring. Empty keeps the present one."));
    m_tree->setObjectName(u"catalogs"_s);
    m_tree->setAccessibleName(Tr::tr("Catalogs, schemas and tables"));
    m_tree->setHeaderHidden(true);
    QPushButton *connectButton = makeButton(Tr::tr("Connect"));
    connectButton->setObjectName(u"connectServer"_s);

    auto *server = new QHBoxLayout;
    server->addWidget(m_host, 1);
    server->addWidget(m_secure);
    auto *secret = new QHBoxLayout;
    secret->addWidget(m_secret, 1);
    secret->addWidget(connectButton);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Server"), server);
    form->addRow(Tr::tr("User"), m_user);
    form->addRow(m_secretKind, secret);
    body().addLayout(form);
    body().addWidget(m_tree, 1);
    body().addLayout(m_outcome);
    addCloseButton(Tr::tr("Cancel"));
    m_open = addMainButton(Tr::tr("Open the tables"), u"openTables"_s, [this] {
        emit chosen(pickedAddresses());
        accept();
    });
    m_open->setEnabled(false);
    connectButton->setDefault(true);

    connect(m_host, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_secure->setChecked(
            text.startsWith(u"https://") ||
            (!text.startsWith(u"http://") && !isLoopback(u"//"_s + text.section(u"://"_s, -1))));
        m_secret->clear();
    });
    connect(m_secure, &QCheckBox::toggled, m_secret, &QWidget::setEnabled);
    m_secret->setEnabled(m_secure->isChecked());
    connect(connectButton, &QPushButton::clicked, this, &ServerDialog::connectToServer);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &ServerDialog::list);
    connect(m_tree, &QTreeWidget::itemChanged, this, [this] {
        m_open->setEnabled(!pickedAddresses().isEmpty());
        m_open->setDefault(m_open->isEnabled());
    });
    openAt({640, 640});
}

void ServerDialog::connectToServer()
{
    const Result<QString> address = m_connector.serverFor(
        {m_host->text().trimmed(), m_secure->isChecked(), m_user->text().trimmed()}, m_server);
    report(address.transform([](const QString &) { return QString(); }));
    if (!address)
        return;
    m_server = *address;
    m_tree->clear();
    m_open->setEnabled(false);
    const Secret secret{m_secure->isChecked() ? m_secret->text() : QString(),
                        m_secretKind->currentIndex() == 1};
    m_jobs.replace(
        [connector = &m_connector, server = m_server, secret](const Jobs::Context &) {
            return secret.text.isEmpty() ? Result<>() : connector->saveSecret(server, secret);
        },
        [this](const Result<> &kept) {
            if (!kept)
                body().addWidget(
                    new Notice(Notice::Tone::Warning,
                               Tr::tr("%1 The secret works until Rowan closes.").arg(kept.error().message)));
            list(nullptr);
        });
}

void ServerDialog::list(QTreeWidgetItem *parent)
{
    if (parent && parent->childCount() > 0)
        return;
    report(Tr::tr("Asking the server…"));
    m_jobs.start([connector = &m_connector, server = m_server, path = pathOf(parent)](
                     const Jobs::Context &job) { return connector->namesUnder(server, path, job.cancel); },
                 [this, parent](const Result<QStringList> &names) {
                     report(names.transform([](const QStringList &) { return QString(); }));
                     QTreeWidgetItem *holder = parent ? parent : m_tree->invisibleRootItem();
                     if (!names || holder->childCount() > 0)
                         return;
                     preferences::saveLastServer(m_server);
                     const QSignalBlocker quiet(m_tree);
                     for (const QString &name : *names) {
                         auto *item = new QTreeWidgetItem(holder, {name});
                         if (pathOf(item).size() < m_connector.depth())
                             item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
                         else
                             item->setCheckState(0, Qt::Unchecked);
                     }
                     if (!parent)
                         m_tree->setFocus();
                 });
}

QStringList ServerDialog::pickedAddresses() const
{
    QMap<QStringList, QStringList> byParent;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::Checked); *item; ++item)
        byParent[pathOf((*item)->parent())] << (*item)->text(0);
    QStringList addresses;
    for (const auto &[path, tables] : byParent.asKeyValueRange())
        addresses << orEmpty(m_connector.addressOf(m_server, path, tables), "making a server's address");
    return addresses;
}

void ServerDialog::report(const Result<QString> &outcome)
{
    clearLayout(*m_outcome);
    if (!outcome)
        m_outcome->addWidget(new Notice(Notice::Tone::Error, outcome.error().text()));
    else if (!outcome->isEmpty())
        m_outcome->addWidget(makeParagraph(*outcome, "muted"));
}

} // namespace rowan

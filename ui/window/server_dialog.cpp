#include "ui/window/server_dialog.h"

#include "net/http.h"
#include "trino/client.h"
#include "ui/theme/notice.h"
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

ServerDialog::ServerDialog(QWidget *parent)
    : Dialog(Tr::tr("Connect to Trino"),
             Tr::tr("Queries run on the server. Rowan fetches a sample of each table, and the results."),
             parent),
      m_host(new QLineEdit), m_secure(new QCheckBox(Tr::tr("Use TLS"))), m_user(new QLineEdit),
      m_secretKind(new QComboBox), m_secret(new QLineEdit), m_tree(new QTreeWidget),
      m_outcome(new QVBoxLayout)
{
    m_server = trino::Address::parse(preferences::lastServer())
                   .value_or(trino::Address{.user = qEnvironmentVariable("USER")});
    m_host->setObjectName(u"host"_s);
    m_host->setAccessibleName(Tr::tr("Server"));
    m_host->setPlaceholderText(u"trino.example.com:443"_s);
    m_host->setText(m_server.origin.authority());
    m_secure->setChecked(m_server.origin.isEmpty() || m_server.isSecure());
    m_user->setText(m_server.user);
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

Result<trino::Address> ServerDialog::entered() const
{
    QUrl url(u"trino://"_s + m_host->text().trimmed().section(u"://"_s, -1));
    url.setQuery((m_secure->isChecked() ? u"ssl=true&"_s : u"ssl=false&"_s) + url.query(QUrl::FullyEncoded));
    trino::Address address = TRY(trino::Address::parse(url.toString(QUrl::FullyEncoded))).server();
    if (!m_user->text().trimmed().isEmpty())
        address.user = m_user->text().trimmed();
    if (address.authorities.isEmpty() && address.origin == m_server.origin)
        address.authorities = m_server.authorities;
    return address;
}

void ServerDialog::connectToServer()
{
    const Result<trino::Address> address = entered();
    report(address.transform([](const trino::Address &) { return QString(); }));
    if (!address)
        return;
    m_server = *address;
    m_tree->clear();
    m_open->setEnabled(false);
    const trino::Secret secret{m_secure->isChecked() ? m_secret->text() : QString(),
                               m_secretKind->currentIndex() == 1};
    m_jobs.replace(
        [server = m_server, secret](const Jobs::Context &) {
            return secret.text.isEmpty() ? Result<>() : trino::saveSecret(server, secret);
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
    m_jobs.start([server = m_server, path = pathOf(parent)](
                     const Jobs::Context &job) { return trino::Client(server).namesUnder(path, job.cancel); },
                 [this, parent](const Result<QStringList> &names) {
                     report(names.transform([](const QStringList &) { return QString(); }));
                     QTreeWidgetItem *holder = parent ? parent : m_tree->invisibleRootItem();
                     if (!names || holder->childCount() > 0)
                         return;
                     preferences::saveLastServer(m_server.toString());
                     const QSignalBlocker quiet(m_tree);
                     for (const QString &name : *names) {
                         auto *item = new QTreeWidgetItem(holder, {name});
                         if (pathOf(parent).size() < 2)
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
    QMap<QStringList, trino::Address> bySchema;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::Checked); *item; ++item) {
        const QStringList path = pathOf(*item);
        trino::Address &address = bySchema[path.first(2)];
        address = {m_server.origin, m_server.user, m_server.authorities,
                   path[0],         path[1],       address.tables << path[2]};
    }
    return bySchema | std::views::transform(&trino::Address::toString) | std::ranges::to<QStringList>();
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

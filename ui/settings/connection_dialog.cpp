#include "ui/settings/connection_dialog.h"

#include "analyst/disclosure.h"
#include "base/format.h"
#include "store/keyring.h"
#include "ui/theme/notice.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QNetworkAccessManager>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace rowan {

namespace {
struct Trial
{
    QStringList models;
    Result<QString> outcome;
};

/// Sends no data: only a word to repeat.
Trial tryConnection(const Connection &connection, const Cancel &cancel)
{
    QNetworkAccessManager network;
    const auto provider = makeProvider(connection, network);
    Trial trial{provider->models(cancel).value_or(QStringList())};
    const ModelRequest request{connection.model.isEmpty() ? trial.models.value(0, u"default"_s)
                                                          : connection.model,
                               {{Message::Role::User, u"Reply with the word: ready"_s}},
                               {},
                               16,
                               std::chrono::seconds(90)};
    QElapsedTimer clock;
    clock.start();
    Result<ModelReply> reply = provider->complete(request, cancel);
    for (int tries = 0; tries < 4 && !reply && reply.error().retryAfter == std::chrono::milliseconds(0);
         ++tries)
        reply = provider->complete(request, cancel);
    trial.outcome = reply.transform([&](const ModelReply &) {
        return Tr::tr("%1 answered in %2.").arg(request.model, formatSeconds(double(clock.elapsed()) / 1000));
    });
    return trial;
}
} // namespace

ConnectionDialog::ConnectionDialog(const Connection &current, Tables tables, QWidget *parent)
    : QDialog(parent), m_current(current), m_tables(std::move(tables)), m_address(new QComboBox),
      m_model(new QComboBox), m_key(new QLineEdit), m_sharing(new QButtonGroup(this)),
      m_preview(new QPlainTextEdit), m_outcome(new QVBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Connect a model"));
    m_address->setObjectName(u"address"_s);
    m_address->setEditable(true);
    m_address->addItems(
        {u"https://api.openai.com/v1"_s, u"https://openrouter.ai/api/v1"_s, u"http://localhost:1234/v1"_s});
    m_address->setCurrentText(current.isSet() ? current.baseUrl : m_address->itemText(0));
    m_model->setObjectName(u"model"_s);
    m_model->setEditable(true);
    m_model->setCurrentText(current.model);
    m_model->lineEdit()->setPlaceholderText(Tr::tr("Test lists the service's models"));
    m_key->setObjectName(u"key"_s);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(current.isSet()
                                  ? Tr::tr("Leave empty to keep this address's key")
                                  : Tr::tr("Kept in the system keyring; a local server may need none"));
    m_preview->setObjectName(u"preview"_s);
    m_preview->setAccessibleName(Tr::tr("What the model would see"));
    m_preview->setProperty("role", u"code"_s);
    m_preview->setReadOnly(true);
    m_preview->setFont(theme::codeFont());
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_preview->setPlaceholderText(Tr::tr("Open a file to preview what would be sent about it."));

    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Address"), m_address);
    form->addRow(Tr::tr("Model"), m_model);
    form->addRow(Tr::tr("Key"), m_key);
    QPushButton *testButton = makeButton(Tr::tr("Test"));
    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    QPushButton *saveButton = makeButton(Tr::tr("Save"), "primary");
    testButton->setObjectName(u"test"_s);
    saveButton->setObjectName(u"save"_s);
    saveButton->setDefault(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(testButton);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(saveButton);

    auto *layout = makeLayout<QVBoxLayout>(this, {24, 20, 24, 18}, 10);
    layout->addWidget(makeHeading(windowTitle(), 1.35));
    layout->addWidget(makeParagraph(
        Tr::tr("Any OpenAI-compatible service. The model writes the code; your computer runs it."), "muted"));
    layout->addLayout(form);
    layout->addSpacing(4);
    layout->addWidget(makeHeading(Tr::tr("What may it see?"), 1));
    layout->addLayout(sharingChoices());
    layout->addWidget(m_preview, 1);
    layout->addLayout(m_outcome);
    layout->addLayout(buttons);
    resize(660, 640);

    connect(testButton, &QPushButton::clicked, this, &ConnectionDialog::test);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, &ConnectionDialog::save);
    connect(m_sharing, &QButtonGroup::idClicked, this, &ConnectionDialog::showPreview);
    showPreview();
}

QLayout *ConnectionDialog::sharingChoices()
{
    const std::array<std::pair<QString, QString>, 3> levels{{
        {Tr::tr("Schema"), Tr::tr("Names, types and sizes. No cell value.")},
        {Tr::tr("Summary (recommended)"),
         Tr::tr("Also ranges, common categories and small aggregated results.")},
        {Tr::tr("Samples"), Tr::tr("Also three rows of each table, and up to 20 rows of any result.")},
    }};
    auto *grid = new QFormLayout;
    for (const auto &[name, meaning] : levels) {
        auto *button = new QRadioButton(name);
        m_sharing->addButton(button, int(m_sharing->buttons().size()));
        grid->addRow(button, makeParagraph(meaning, "muted"));
    }
    m_sharing->button(int(m_current.isSet() ? m_current.sharing : Sharing::Summary))->setChecked(true);
    return grid;
}

Result<Connection> ConnectionDialog::entered() const
{
    Connection connection{TRY(normalizedBaseUrl(m_address->currentText())), m_model->currentText().trimmed(),
                          Sharing(m_sharing->checkedId()), m_key->text().trimmed()};
    if (connection.key.isEmpty() && connection.baseUrl == m_current.baseUrl)
        connection.key = m_current.key;
    if (connection.model.isEmpty())
        connection.model = defaultModel(connection.baseUrl);
    return connection;
}

void ConnectionDialog::showPreview()
{
    m_previews.replace(
        [disclosure = Disclosure(Sharing(m_sharing->checkedId()), m_tables)](const Jobs::Context &job) {
            return disclosure.tables({}, Disclosure::usualBudget, job.cancel);
        },
        [this](const Result<Disclosure::Schema> &schema) {
            m_preview->setPlainText(schema ? schema->text : schema.error().text());
        });
}

void ConnectionDialog::report(const Result<QString> &outcome)
{
    clearLayout(*m_outcome);
    m_outcome->addWidget(outcome ? new Notice(Notice::Tone::Info, *outcome)
                                 : new Notice(Notice::Tone::Error, outcome.error().text()));
}

void ConnectionDialog::test()
{
    const Result<Connection> connection = entered();
    report(connection.transform([](const Connection &) { return Tr::tr("Testing…"); }));
    if (!connection)
        return;
    m_calls.replace([connection](const Jobs::Context &job) { return tryConnection(*connection, job.cancel); },
                    [this](const Trial &trial) {
                        const QString typed = m_model->currentText();
                        m_model->clear();
                        m_model->addItems(trial.models);
                        m_model->setCurrentText(
                            typed.isEmpty() && trial.models.size() == 1 ? trial.models.first() : typed);
                        report(trial.outcome);
                    });
}

void ConnectionDialog::save()
{
    const Result<Connection> connection = entered();
    if (!connection) {
        report(std::unexpected(connection.error()));
        return;
    }
    saveConnection(*connection);
    m_calls.replace(
        [connection](const Jobs::Context &) {
            return connection->key.isEmpty() ? Result<>()
                                             : keyring::save(connection->baseUrl, connection->key);
        },
        [this, connection](const Result<> &stored) {
            emit saved(
                *connection,
                stored
                    ? QString()
                    : Tr::tr(
                          "%1 The key works until Rowan closes. To keep it, set OPENAI_API_KEY and OPENAI_BASE_URL.")
                          .arg(stored.error().message));
            accept();
        });
}

} // namespace rowan

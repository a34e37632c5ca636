#include "ui/settings/connection_editor.h"

#include "base/format.h"
#include "llm/keys.h"
#include "llm/local/installation.h"
#include "llm/names.h"
#include "llm/provider.h"
#include "ui/settings/sharing_picker.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QNetworkAccessManager>

namespace rowan {

ConnectionEditor::ConnectionEditor(const Catalogue &catalogue, const Tables &tables)
    : m_catalogue(catalogue), m_form(new QFormLayout), m_service(new QComboBox), m_address(new QLineEdit),
      m_key(new QLineEdit), m_model(new QComboBox), m_modelButton(makeButton({})),
      m_hint(makeParagraph({}, "muted")), m_sharing(new SharingPicker(tables))
{
    const QMap<QString, QString> translated{
        {serviceName::local, Tr::tr("On this computer")},
        {Connection().provider, Tr::tr("Another OpenAI-compatible service")}};
    for (const QString &name : catalogue.services()) {
        const QString title = translated.value(name, catalogue.facts(name).title);
        m_service->addItem(title.isEmpty() ? name : title, name);
    }
    m_service->setObjectName(u"service"_s);
    m_address->setObjectName(u"address"_s);
    m_address->setPlaceholderText(u"https://…/v1"_s);
    m_key->setObjectName(u"key"_s);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(Tr::tr("Several, with commas. Empty keeps the present ones."));
    m_model->setObjectName(u"model"_s);
    m_model->setAccessibleName(Tr::tr("Model"));
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_model->completer()->setFilterMode(Qt::MatchContains);
    m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_model->lineEdit()->setPlaceholderText(Tr::tr("The first that the service lists"));
    m_modelButton->setObjectName(u"listModels"_s);
    m_modelButton->setAutoDefault(false);

    auto *modelRow = new QHBoxLayout;
    modelRow->addWidget(m_model, 1);
    modelRow->addWidget(m_modelButton);
    m_form->addRow(Tr::tr("Service"), m_service);
    m_form->addRow(Tr::tr("Address"), m_address);
    m_form->addRow(Tr::tr("Key"), m_key);
    m_form->addRow(Tr::tr("Model"), modelRow);
    auto *layout = makeLayout<QVBoxLayout>(this);
    layout->addLayout(m_form);
    layout->addWidget(m_hint);
    layout->addSpacing(4);
    layout->addWidget(m_sharing, 1);

    // A key typed for one service must not follow to the next.
    connect(m_service, &QComboBox::activated, this, [this] {
        setConnection(fresh(m_service->currentData().toString()));
        emit edited();
    });
    connect(m_address, &QLineEdit::textEdited, m_key, &QLineEdit::clear);
    for (QLineEdit *field : {m_address, m_key})
        connect(field, &QLineEdit::textEdited, this, &ConnectionEditor::edited);
    connect(m_model, &QComboBox::currentTextChanged, this, &ConnectionEditor::edited);
    connect(m_sharing, &SharingPicker::picked, this, &ConnectionEditor::edited);
    connect(this, &ConnectionEditor::edited, this, &ConnectionEditor::showHint);
    connect(m_modelButton, &QPushButton::clicked, this,
            [this] { connection().isLocal() ? chooseFile() : listModels(); });
}

Connection ConnectionEditor::fresh(const QString &provider) const
{
    const ServiceFacts facts = m_catalogue.facts(provider);
    const Connection connection{Variables::ofEnvironment().addressOf(facts).value_or(facts.address),
                                facts.model,
                                Sharing::Schema,
                                {},
                                provider};
    return connection.isLocal() ? local::connection(m_catalogue) : connection;
}

Connection ConnectionEditor::connection() const
{
    return {m_address->text().trimmed(), m_model->currentText().trimmed(), m_sharing->sharing(),
            splitKeys(m_key->text()), m_service->currentData().toString()};
}

Result<Connection> ConnectionEditor::checked(Connection connection) const
{
    const ServiceFacts facts = m_catalogue.facts(connection.provider);
    if (!connection.isLocal())
        connection.baseUrl = TRY(normalizedBaseUrl(connection.baseUrl, facts.protocol));
    if (connection.model.isEmpty())
        connection.model = facts.model;
    return connection;
}

void ConnectionEditor::setConnection(const Connection &connection)
{
    const QSignalBlocker quiet(this);
    m_listing.cancel();
    m_service->setCurrentIndex(m_service->findData(connection.provider));
    m_address->setText(connection.baseUrl);
    m_key->setText(connection.keys.join(u", "));
    m_model->clear();
    m_model->addItems(m_catalogue.models(connection.provider));
    m_model->setCurrentText(connection.model);
    m_sharing->setSharing(connection.sharing);
    m_form->setRowVisible(m_address, !connection.isLocal());
    m_form->setRowVisible(m_key, !connection.isLocal());
    m_modelButton->setText(connection.isLocal() ? Tr::tr("Use a file…") : Tr::tr("List models"));
    showHint();
}

void ConnectionEditor::showHint()
{
    const Connection shown = connection();
    const ServiceFacts facts = factsFor(m_catalogue, shown);
    QStringList lines;
    if (shown.isLocal()) {
        const qint64 bytes = local::bytesToInstall(m_catalogue, shown.model);
        lines << (bytes > 0 ? Tr::tr("Saving installs %1.").arg(formatBytes(bytes))
                            : Tr::tr("It is installed."))
              << Tr::tr("It then works offline, and nothing leaves this computer.");
    } else if (isNamedAsCloudModel(shown.model)) {
        lines << Tr::tr("This model runs on its maker's computers, not on this one.");
    } else if (facts.input > 0) {
        lines << Tr::tr("%1 for a million tokens in, and %2 out.")
                     .arg(formatDollars(facts.input), formatDollars(facts.output));
    }
    if (!shown.isLocal())
        lines << Tr::tr("Keys are kept in the system keyring.");
    m_hint->setText(lines.join(u' '));
}

void ConnectionEditor::listModels()
{
    m_hint->setText(Tr::tr("Asking the service…"));
    m_listing.replace(
        [wanted = checked(connection())](const Jobs::Context &job) -> Result<QStringList> {
            QNetworkAccessManager network;
            return TRY(Provider::open(TRY(wanted), network, job.cancel)).models(job.cancel);
        },
        [this](const Result<QStringList> &names) {
            if (names) {
                const QString typed = m_model->currentText();
                m_model->clear();
                m_model->addItems(*names);
                // Left empty, the model is picked at each question, and never among those that run elsewhere.
                m_model->setCurrentText(
                    typed.isEmpty() && !isNamedAsCloudModel(names->value(0)) ? names->value(0) : typed);
                if (names->size() > 1)
                    m_model->showPopup();
            }
            m_hint->setText(names ? Tr::tr("The service lists %n model(s).", nullptr, int(names->size()))
                                  : names.error().text());
        });
}

void ConnectionEditor::chooseFile()
{
    QFileDialog *dialog = makeFileDialog(this, Tr::tr("Choose a model"));
    dialog->setNameFilter(Tr::tr("GGUF models") + u" (*.gguf)"_s);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_model, &QComboBox::setCurrentText);
    dialog->open();
}

} // namespace rowan

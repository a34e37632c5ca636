#include "ui/settings/models_dialog.h"

#include "llm/configuration.h"
#include "llm/keys.h"
#include "llm/names.h"
#include "platform/keyring.h"
#include "ui/settings/checkup_view.h"
#include "ui/settings/connection_editor.h"
#include "ui/settings/diagnostics_dialog.h"

#include <QListWidget>

namespace rowan {

namespace {
QString titleOf(const Connection &connection, qsizetype row)
{
    const QString label = connection.label();
    return u"%1.  %2"_s.arg(QString::number(row + 1), label.isEmpty() ? Tr::tr("New model") : label);
}

Result<> storeKeys(const Connections &connections)
{
    for (const Connection &connection : connections) {
        if (!connection.keys.isEmpty())
            TRY(keyring::save(connection.baseUrl, connection.keys.join(u'\n')));
    }
    return {};
}
} // namespace

ModelsDialog::ModelsDialog(Catalogue catalogue, Connections current, const Tables &tables, QWidget *parent)
    : Dialog(
          Tr::tr("Models"),
          Tr::tr(
              "A model writes the code; your computer runs it. When one fails with every key, the next is tried."),
          parent),
      m_catalogue(std::move(catalogue)), m_entries(std::move(current)), m_list(new QListWidget),
      m_editor(new ConnectionEditor(m_catalogue, tables)), m_outcome(new CheckupView)
{
    if (m_entries.isEmpty())
        m_entries << m_editor->fresh(serviceName::openAi);
    auto *columns = makeLayout<QHBoxLayout>(nullptr, {}, 20);
    columns->addLayout(listColumn());
    columns->addWidget(m_editor, 1);
    body().addLayout(columns, 1);
    body().addWidget(m_outcome);
    addSideButton(Tr::tr("Test the connection"), u"test"_s, [this] {
        if (const auto connection = checked(m_list->currentRow()))
            m_outcome->start({modelExam(*connection)});
    });
    addSideButton(Tr::tr("Test this model…"), u"quiz"_s, [this] {
        if (const auto connection = checked(m_list->currentRow()))
            showQuiz(*connection, this);
    });
    addCloseButton(Tr::tr("Cancel"));
    addMainButton(Tr::tr("Save"), u"save"_s, [this] { save(); });

    connect(m_editor, &ConnectionEditor::edited, this, &ModelsDialog::takeEdit);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_outcome->start({});
        if (row >= 0)
            m_editor->setConnection(m_entries[row]);
    });
    showList(0);
    openAt({900, 660});
}

QLayout *ModelsDialog::listColumn()
{
    m_list->setAccessibleName(Tr::tr("Models, in the order they are tried"));
    m_list->setFixedWidth(210);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *tools = makeLayout<QHBoxLayout>(nullptr, {}, 2);
    const auto addTool = [&](const QString &icon, const QString &text,
                             const std::function<qsizetype(int row)> &change) {
        QToolButton *button = makeToolButton(icon, text, icon == u"plus");
        button->setObjectName(icon + u"Model"_s);
        tools->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, change] { showList(change(m_list->currentRow())); });
    };
    const auto moveBy = [this](int step) {
        return [this, step](int row) {
            const qsizetype target = std::clamp<qsizetype>(row + step, 0, m_entries.size() - 1);
            m_entries.move(row, target);
            return target;
        };
    };
    addTool(u"plus"_s, Tr::tr("Add a fallback"), [this](int row) {
        m_entries << Connection(m_entries[row]);
        return m_entries.size() - 1;
    });
    tools->addStretch();
    addTool(u"up"_s, Tr::tr("Try it sooner"), moveBy(-1));
    addTool(u"down"_s, Tr::tr("Try it later"), moveBy(1));
    addTool(u"close"_s, Tr::tr("Remove it"), [this](int row) {
        m_entries[row] = m_editor->fresh(Connection().provider);
        if (m_entries.size() > 1)
            m_entries.removeAt(row);
        return std::max(row - 1, 0);
    });
    auto *column = new QVBoxLayout;
    column->addWidget(m_list, 1);
    column->addLayout(tools);
    return column;
}

void ModelsDialog::showList(qsizetype current)
{
    m_list->clear();
    for (qsizetype row = 0; row < m_entries.size(); ++row)
        m_list->addItem(titleOf(m_entries[row], row));
    m_list->setCurrentRow(int(current));
}

void ModelsDialog::takeEdit()
{
    const int row = m_list->currentRow();
    const Connection edited = m_editor->connection();
    const Connection before = std::exchange(m_entries[row], edited);
    m_list->item(row)->setText(titleOf(edited, row));
    // Keys and trust belong to a service, not to one of its models.
    for (Connection &other : m_entries) {
        if (other.baseUrl != edited.baseUrl || before.baseUrl != edited.baseUrl)
            continue;
        other.sharing = before.sharing == edited.sharing ? other.sharing : edited.sharing;
        other.keys = before.keys == edited.keys ? other.keys : edited.keys;
    }
}

std::optional<Connection> ModelsDialog::checked(int row)
{
    const Result<Connection> connection = m_editor->checked(m_entries[row]);
    if (connection)
        return *connection;
    m_list->setCurrentRow(row);
    m_outcome->start({[error = connection.error()](const Tell &tell, const Cancel &) {
        tell(Diagnosis::of(Tr::tr("Address"), std::unexpected(error)));
    }});
    return std::nullopt;
}

void ModelsDialog::save()
{
    Connections connections;
    for (int row = 0; row < m_entries.size(); ++row) {
        // Emptying the only entry is how the last model is removed.
        if (!m_entries[row].isSet() && m_entries[row].model.isEmpty() && m_entries[row].keys.isEmpty())
            continue;
        const auto connection = checked(row);
        if (!connection)
            return;
        if (!connections.contains(*connection))
            connections << *connection;
    }
    if (const Result<> kept = saveConnections(connections); !kept) {
        m_outcome->start({[kept](const Tell &tell, const Cancel &) {
            tell(Diagnosis::of(Tr::tr("Settings"), std::unexpected(kept.error())));
        }});
        return;
    }
    m_saving.replace([connections](const Jobs::Context &) { return storeKeys(connections); },
                     [this, connections](const Result<> &stored) {
                         emit saved(
                             connections,
                             stored ? QString()
                                    : Tr::tr("%1 The key works until Rowan closes. To keep it, put it in %2.")
                                          .arg(stored.error().message, Variables::usualFile()));
                         accept();
                     });
}

} // namespace rowan

#include "ui/settings/sharing_picker.h"

#include "agent/disclosure/disclosure.h"
#include "ui/widgets/widgets.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace rowan {

SharingPicker::SharingPicker(Tables tables)
    : m_tables(std::move(tables)), m_levels(new QButtonGroup(this)), m_preview(new QPlainTextEdit)
{
    const std::array<std::pair<QString, QString>, 3> levels{{
        {Tr::tr("Schema"),
         Tr::tr("The names and types of the columns, and the size of each table. No cell.")},
        {Tr::tr("Summary"),
         Tr::tr(
             "Also labels such as regions, rough ranges and rounded totals, each about five rows or more. Names, addresses and free text are held back as far as Rowan can tell them: check the preview.")},
        {Tr::tr("Samples"),
         Tr::tr(
             "Also real cells, whatever they hold: three rows of each table, and up to 20 rows of any result.")},
    }};
    auto *grid = new QFormLayout;
    for (const auto &[name, meaning] : levels) {
        auto *button = new QRadioButton(name);
        m_levels->addButton(button, int(m_levels->buttons().size()));
        grid->addRow(button, makeParagraph(meaning, "muted"));
    }
    m_preview->setObjectName(u"preview"_s);
    m_preview->setAccessibleName(Tr::tr("What the model would see"));
    m_preview->setProperty("role", u"code"_s);
    m_preview->setReadOnly(true);
    m_preview->setMinimumHeight(50);
    m_preview->setFont(theme::codeFont());
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_preview->setPlaceholderText(Tr::tr("Open a file to preview what would be sent about it."));
    auto *layout = makeLayout<QVBoxLayout>(this);
    layout->addWidget(makeHeading(Tr::tr("What may this service see?"), 1));
    layout->addLayout(grid);
    layout->addWidget(m_preview, 1);
    connect(m_levels, &QButtonGroup::idClicked, this, &SharingPicker::showPreview);
    connect(m_levels, &QButtonGroup::idClicked, this, &SharingPicker::picked);
}

Sharing SharingPicker::sharing() const
{
    return Sharing(m_levels->checkedId());
}

void SharingPicker::setSharing(Sharing sharing)
{
    m_levels->button(int(sharing))->setChecked(true);
    showPreview();
}

void SharingPicker::showPreview()
{
    m_jobs.replace(
        [disclosure = Disclosure(sharing(), withoutHidden(m_tables))](const Jobs::Context &job) {
            return disclosure.tables({}, Disclosure::usualBudget, job.cancel);
        },
        [this](const Result<Disclosure::Schema> &schema) {
            m_preview->setPlainText(schema ? schema->text : schema.error().text());
        });
}

} // namespace rowan

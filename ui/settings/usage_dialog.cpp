#include "ui/settings/usage_dialog.h"

#include "platform/files.h"
#include "report/destination.h"
#include "ui/widgets/file_dialogs.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

namespace rowan {

namespace {
QDoubleSpinBox *capBox(const QString &name, double value)
{
    auto *box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(0, 100'000);
    box->setPrefix(u"$"_s);
    box->setSpecialValueText(Tr::tr("No cap"));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setValue(value);
    box->setFixedWidth(130);
    return box;
}
} // namespace

UsageDialog::UsageDialog(const QString &chat, const SpendingCaps &caps, QWidget *parent)
    : Dialog(Tr::tr("Usage and spending"),
             Tr::tr("Every call to a model counts, failed and stopped ones too."), parent),
      m_grid(new QGridLayout), m_outcome(makeParagraph({}))
{
    m_grid->setHorizontalSpacing(22);
    m_grid->setColumnStretch(0, 1);
    QDoubleSpinBox *question = capBox(u"questionCap"_s, caps.question);
    QDoubleSpinBox *month = capBox(u"monthCap"_s, caps.month);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("For one question"), question);
    form->addRow(Tr::tr("For a calendar month"), month);
    body().addLayout(m_grid);
    body().addStretch();
    body().addWidget(makeHeading(Tr::tr("Spending caps"), 1));
    body().addLayout(form);
    body().addWidget(makeParagraph(
        Tr::tr("0 means no cap. A model whose price is unknown is not counted; add prices in %1.")
            .arg(Catalogue::userFile()),
        "muted"));
    body().addWidget(m_outcome);
    addSideButton(Tr::tr("Export as JSON…"), u"exportUsage"_s, [this] {
        askWhereToSave(this, u"rowan-usage"_s, {u"json"_s}, [this](const QString &path) { exportTo(path); });
    });
    addCloseButton(Tr::tr("Cancel"));
    addMainButton(Tr::tr("Save"), u"save"_s, [this, question, month] {
        emit capsSaved({question->value(), month->value()});
        accept();
    });
    m_jobs.start([chat](const Jobs::Context &) { return ledger::overview(chat); },
                 [this](const Result<ledger::Overview> &overview) {
                     if (overview)
                         showOverview(*overview);
                     else
                         m_outcome->setText(overview.error().text());
                 });
    openAt({720, 500});
}

void UsageDialog::showOverview(const ledger::Overview &overview)
{
    constexpr qsizetype mostModels = 6;
    const auto addRow = [this](const QStringList &cells, const char *role) {
        const int row = m_grid->rowCount();
        for (int column = 0; column < cells.size(); ++column)
            m_grid->addWidget(makeLabel(cells[column], role), row, column,
                              column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    };
    addRow(ledger::headings(), "muted");
    addRow(ledger::cells(Tr::tr("This chat"), overview.chat), "");
    addRow(ledger::cells(Tr::tr("This month"), overview.month), "");
    addRow(ledger::cells(Tr::tr("All time"), overview.lifetime), "");
    for (const auto &[model, totals] : overview.models.mid(0, mostModels))
        addRow(ledger::cells(u"    "_s + shortened(model, 30), totals), "muted");
}

void UsageDialog::exportTo(const QString &path)
{
    m_jobs.start(
        [path](const Jobs::Context &) {
            return saveExport(path, {}, [](QIODevice &file) {
                return ledger::report(
                    [&file](QByteArrayView bytes) { file.write(bytes.data(), bytes.size()); });
            });
        },
        [this, path](const Result<> &saved) {
            m_outcome->setText(saved ? Tr::tr("Saved %1").arg(path) : saved.error().text());
        });
}

} // namespace rowan

#include "ui/table/table_page.h"

#include "tables/receipt_text.h"
#include "tables/receipt_warnings.h"
#include "ui/table/filter_popup.h"
#include "ui/table/profile_panel.h"
#include "ui/table/reading_notices.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/spinner.h"

#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace rowan {

TablePage::TablePage(const Table &table)
    : m_grid(new TableGrid(true)), m_find(new QLineEdit), m_receipt(makeToolButton(u"info"_s, {}, true)),
      m_profileButton(makeToolButton(u"bars"_s, Tr::tr("Profile of the column"))), m_doubts(new QVBoxLayout),
      m_filterBar(makeFrame("bar")), m_filters(makeLayout<QHBoxLayout>(m_filterBar, {12, 4, 12, 4}, 4)),
      m_profile(new ProfilePanel)
{
    m_grid->setObjectName(u"grid"_s);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    m_find->setObjectName(u"find"_s);
    m_find->setPlaceholderText(Tr::tr("Find…"));
    m_find->setAccessibleName(Tr::tr("Find in the table"));
    m_find->setClearButtonEnabled(true);
    m_find->addAction(theme::icon(u"search"_s), QLineEdit::LeadingPosition);
    m_find->setFixedWidth(190);
    m_receipt->setObjectName(u"receipt"_s);

    m_receipt->setMinimumWidth(40);
    m_profileButton->setCheckable(true);
    m_profile->hide();
    m_filterBar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QFrame *bar = makeFrame("bar");
    auto *tools = new QHBoxLayout;
    tools->addWidget(m_find);
    tools->addStretch();
    tools->addWidget(m_receipt);
    tools->addWidget(m_profileButton);
    auto *top = makeLayout<QVBoxLayout>(bar, {12, 8, 12, 8});
    top->addLayout(tools);
    top->addLayout(m_doubts);
    auto *body = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    body->addWidget(m_grid, 1);
    body->addWidget(m_profile);
    auto *layout = makeLayout<QVBoxLayout>(this, {}, 0);
    layout->addWidget(bar);
    layout->addWidget(m_filterBar);
    layout->addLayout(body, 1);

    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(180));
    connect(m_find, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(&m_typing, &QTimer::timeout, this,
            [this] { changeView([this](RowView &view) { view.search = m_find->text().trimmed(); }); });
    connect(m_receipt, &QToolButton::clicked, this, &TablePage::receiptRequested);
    connect(m_profileButton, &QToolButton::toggled, this, &TablePage::showProfile);
    connect(m_profile, &ProfilePanel::valueChosen, this, [this](int column, const QVariant &value) {
        changeView([&](RowView &view) { view.filters[column] = {ColumnFilter::Test::Equals, value}; });
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            [this](const QModelIndex &cell) {
                if (cell.isValid())
                    m_profiledColumn = cell.column();
                showProfile();
            });
    connect(&m_grid->columnHeader(), &ColumnHeader::menuRequested, this,
            [this](int column, QPoint position) { showMenu(column, position, {}); });
    connect(m_grid, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        showMenu(m_grid->currentIndex().column(), m_grid->viewport()->mapToGlobal(position),
                 m_grid->currentIndex());
    });
    connect(&m_grid->rows(), &TableModel::viewChanged, this, &TablePage::showFilters);
    setTable(table);
}

void TablePage::setTable(const Table &table)
{
    m_grid->setAccessibleName(table.name);
    m_grid->rows().setTable(table);
    if (m_grid->rows().view().search.isEmpty() && !m_typing.isActive())
        m_find->clear();
    const QString summary = summarizeReceipt(table);
    const bool warns = !receiptWarnings(table, false).isEmpty();
    m_receipt->setText(withoutMnemonics(summary.isEmpty() ? Tr::tr("Columns and notes") : summary));
    m_receipt->setToolTip(
        plainToolTip((summary + u'\n' + Tr::tr("See or change how this table was read")).trimmed()));
    m_receipt->setIcon(warns ? theme::icon(u"warning"_s, &theme::Colors::warning) : theme::icon(u"info"_s));
    m_receipt->setVisible(!table.name.isEmpty());
    m_receipt->setEnabled(!table.partial);
    showDoubts();
    showProfile();
}

QString TablePage::status() const
{
    const TableModel &model = m_grid->rows();
    const QString columns = Tr::tr("%Ln column(s)", nullptr, int(table().columns.size()));
    QString rows = Tr::tr("%Ln row(s)", nullptr, int(table().rowCount));
    if (table().partial)
        rows = Tr::tr("First rows");
    else if (table().isSample())
        rows = describeSample(table());
    else if (model.view().isFiltered() && !model.isSearching())
        rows = Tr::tr("%1 of %2").arg(formatCount(model.shownRows()), rows);
    const bool windowed = model.shownRows() > TableModel::windowRows;
    return rows + u" × "_s + columns +
           (windowed
                ? u" · "_s +
                      Tr::tr("%1 at a time; Ctrl+G goes to any row").arg(formatCount(TableModel::windowRows))
                : QString());
}

void TablePage::changeView(const std::function<void(RowView &)> &edit)
{
    RowView view = m_grid->rows().view();
    edit(view);
    m_grid->rows().setView(view);
}

void TablePage::showDoubts()
{
    clearLayout(*m_doubts);
    if (table().isSample())
        m_doubts->addWidget(new Notice(
            Notice::Tone::Info,
            Tr::tr(
                "The rows, profiles, sorting and filters here cover only a sample. Questions run on the whole table, on the server.")));
    if (table().partial || table().name.isEmpty())
        return;
    for (Notice *notice :
         readingNotices(table(), [this](const ChangeChoices &change) { emit settled(change); }))
        m_doubts->addWidget(notice);
}

void TablePage::showFilters()
{
    clearLayout(*m_filters);
    const auto addChip = [this](const QString &text, const std::function<void()> &remove) {
        QToolButton *chip = makeToolButton(u"close"_s, text, true);
        connect(chip, &QToolButton::clicked, this, remove);
        m_filters->addWidget(chip);
    };
    const TableModel &model = m_grid->rows();
    for (const auto &[column, filter] : model.view().filters)
        addChip(describeFilter(table().columns[column], filter),
                [this, column] { changeView([column](RowView &view) { view.filters.erase(column); }); });
    if (const int hidden = m_grid->columnHeader().hiddenSectionCount(); hidden > 0) {
        addChip(Tr::tr("%Ln hidden column(s)", nullptr, hidden), [this] {
            for (int column = 0; column < table().columns.size(); ++column)
                m_grid->showColumn(column);
            showFilters();
        });
    }
    if (model.isSearching() && table().rowCount > TableModel::largeTable) {
        m_filters->addWidget(new Spinner);
        m_filters->addWidget(makeLabel(Tr::tr("Going through the rest…"), "muted"));
    }
    if (model.view().isFiltered() && !model.isSearching() && model.shownRows() == 0)
        m_filters->addWidget(makeLabel(Tr::tr("No rows match."), "muted"));
    m_filterBar->setVisible(m_filters->count() > 0);
    m_filters->addStretch();
    emit viewChanged();
}

void TablePage::showMenu(int column, QPoint position, const QModelIndex &cell)
{
    if (column < 0)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (cell.isValid()) {
        menu->addAction(Tr::tr("Copy"), this, [this] { m_grid->copy(false); });
        menu->addAction(Tr::tr("Copy with Headers"), this, [this] { m_grid->copy(true); });
        menu->addSeparator();
    }
    menu->addAction(Tr::tr("Sort Ascending"), this, [this, column] { m_grid->sortBy(column, false); });
    menu->addAction(Tr::tr("Sort Descending"), this, [this, column] { m_grid->sortBy(column, true); });
    if (m_grid->rows().view().sortColumn >= 0)
        menu->addAction(Tr::tr("Back to File Order"), this, [this] { m_grid->sortBy(-1, false); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Filter…"), this, [this, column] { askForFilter(column); });
    menu->addAction(Tr::tr("Profile"), this, [this, column] {
        m_profiledColumn = column;
        m_profileButton->setChecked(true);
        showProfile();
    });
    menu->addAction(Tr::tr("Hide Column"), this, [this, column] {
        m_grid->hideColumn(column);
        showFilters();
    });
    menu->popup(position);
}

void TablePage::showColumnMenu()
{
    const int column = std::max(0, m_grid->currentIndex().column());
    showMenu(column, m_grid->viewport()->mapToGlobal(QPoint(m_grid->columnViewportPosition(column), 0)), {});
}

void TablePage::askForFilter(int column)
{
    const auto &filters = m_grid->rows().view().filters;
    auto *popup =
        new FilterPopup(table().columns[column],
                        filters.contains(column) ? std::optional(filters.at(column)) : std::nullopt, this);
    connect(popup, &FilterPopup::chosen, this, [this, column](const std::optional<ColumnFilter> &filter) {
        changeView([&](RowView &view) {
            view.filters.erase(column);
            if (filter && column < table().columns.size())
                view.filters[column] = *filter;
        });
    });
    showPopup(popup, m_grid->viewport()->mapToGlobal(QPoint(m_grid->columnViewportPosition(column), 0)));
}

void TablePage::askForRow()
{
    auto *popup = new QFrame(this);
    auto *row = new QSpinBox;
    row->setRange(1, int(std::max<qint64>(1, m_grid->rows().shownRows())));
    row->setAccessibleName(Tr::tr("Go to row"));
    auto *layout = makeLayout<QHBoxLayout>(popup, {12, 10, 12, 10});
    layout->addWidget(makeLabel(row->accessibleName()));
    layout->addWidget(row);
    connect(row, &QSpinBox::returnPressed, this, [this, row, popup] {
        const int shown = m_grid->rows().reveal(row->value() - 1);
        m_grid->setCurrentIndex(m_grid->rows().index(shown, std::max(0, m_grid->columnAt(0))));
        m_grid->scrollTo(m_grid->currentIndex(), QAbstractItemView::PositionAtTop);
        m_grid->setFocus();
        popup->close();
    });
    showPopup(popup, m_grid->mapToGlobal(QPoint(12, 0)));
    row->setFocus();
    row->selectAll();
}

void TablePage::focusFind()
{
    m_find->setFocus();
    m_find->selectAll();
}

void TablePage::toggleProfile()
{
    m_profileButton->toggle();
}

void TablePage::showProfile()
{
    m_profile->setVisible(m_profileButton->isChecked());
    if (m_profileButton->isChecked())
        m_profile->showColumn(table(), std::min(m_profiledColumn, int(table().columns.size()) - 1));
}

} // namespace rowan

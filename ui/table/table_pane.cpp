#include "ui/table/table_pane.h"

#include "report/table_export.h"
#include "tables/stack.h"
#include "ui/table/receipt_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace rowan {

namespace {
QString tabTextOf(const Table &table, const QString &title)
{
    const QString text = withoutMnemonics(shortened(title, 40));
    return table.hidden ? Tr::tr("%1 (hidden)").arg(text) : text;
}
} // namespace

TablePane::TablePane(Workspace &workspace)
    : m_workspace(workspace), m_tabs(new QTabBar), m_pages(new QStackedWidget)
{
    setObjectName(u"tablePane"_s);
    m_tabs->setObjectName(u"tables"_s);
    m_tabs->setAccessibleName(Tr::tr("Open tables"));
    m_tabs->setExpanding(false);
    QToolButton *add = makeToolButton(u"plus"_s, Tr::tr("Open another file"));
    QFrame *bar = makeFrame("bar");
    auto *row = makeLayout<QHBoxLayout>(bar, {12, 2, 12, 0}, 0);
    row->addWidget(m_tabs);
    row->addWidget(m_allTables = makeTableList());
    row->addWidget(add);
    row->addStretch();
    auto *layout = makeLayout<QVBoxLayout>(this, {}, 0);
    layout->addWidget(bar);
    layout->addWidget(m_pages, 1);

    connect(add, &QToolButton::clicked, this, &TablePane::openRequested);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        emit currentChanged();
    });
    connect(&workspace, &Workspace::tablesChanged, this, &TablePane::synchronize);
    connect(&workspace, &Workspace::opened, this,
            [this](const QString &name) { showTable(m_awaited.isEmpty() ? name : m_awaited); });
    connect(&workspace, &Workspace::busyChanged, this, [this](bool busy) {
        if (!busy)
            m_awaited.clear();
    });
}

/// For a database, whose tabs do not all fit.
QWidget *TablePane::makeTableList()
{
    QToolButton *button = makeToolButton(u"chevron"_s, Tr::tr("Open tables"));
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Table &table : m_workspace.tables())
            menu->addAction(table.name + u'\t' + Tr::tr("%Ln row(s)", nullptr, int(table.rowCount)), this,
                            [this, name = table.name] { showTable(name); });
    });
    return button;
}

TablePage *TablePane::page(int index) const
{
    return qobject_cast<TablePage *>(m_pages->widget(index));
}

TablePage *TablePane::currentPage() const
{
    return page(m_pages->currentIndex());
}

void TablePane::synchronize()
{
    const Tables tables = m_workspace.tables();
    m_allTables->setVisible(tables.size() > 3);
    QSet<QString> shown;
    for (int index = m_pages->count() - 1; index >= 0; --index) {
        const Table *table = findTable(tables, page(index)->table().name);
        if (table) {
            shown.insert(table->name);
            page(index)->setTable(*table);
            m_tabs->setTabText(index, tabTextOf(*table, table->name));
        } else if (page(index) != m_extra || tables.isEmpty()) {
            removePage(index);
        }
    }
    for (int index = 0; index < tables.size(); ++index) {
        if (!shown.contains(tables[index].name))
            addPage(tables[index], tables[index].name, index);
    }
    emit currentChanged();
}

TablePage *TablePane::addPage(const Table &table, const QString &title, int position)
{
    auto *added = new TablePage(table);
    position = m_pages->insertWidget(position, added);
    m_tabs->insertTab(position, tabTextOf(table, title));
    // Room for the scroll buttons would stand empty beside a single tab.
    m_tabs->setUsesScrollButtons(m_tabs->count() > 1);
    m_tabs->setTabToolTip(position, plainToolTip(table.location.isEmpty() ? title : table.location));
    QToolButton *close = makeToolButton(u"close"_s, Tr::tr("Close %1").arg(title));
    close->setIconSize({13, 13});
    // Ctrl+W does this, and a dozen tabs would be a dozen stops for Tab.
    close->setFocusPolicy(Qt::NoFocus);
    m_tabs->setTabButton(position, QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, added, [this, added] { closePage(added); });
    connect(added, &TablePage::viewChanged, this, &TablePane::currentChanged);
    connect(added, &TablePage::receiptRequested, this, &TablePane::showReceipt);
    connect(added, &TablePage::settled, this,
            [this, name = table.name](const std::function<void(TableChoices &)> &choose) {
                TableChoices choices = m_workspace.choices(name);
                choose(choices);
                m_workspace.choose(name, choices);
            });
    connect(&added->grid(), &TableGrid::failed, this, &TablePane::failed);
    connect(&added->grid(), &TableGrid::done, this, &TablePane::done);
    return added;
}

void TablePane::removePage(int index)
{
    TablePage *removed = page(index);
    if (removed == m_extra)
        m_extra = nullptr;
    m_pages->removeWidget(removed);
    m_tabs->removeTab(index);
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    removed->deleteLater();
}

void TablePane::closePage(TablePage *page)
{
    if (page && page == m_extra)
        removePage(m_pages->indexOf(page));
    else if (page)
        m_workspace.close(page->table().name);
    emit currentChanged();
}

void TablePane::showNeighbour(int step)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step) % m_tabs->count());
}

void TablePane::closeCurrent()
{
    closePage(currentPage());
}

void TablePane::showTable(const QString &name)
{
    for (int index = 0; index < m_pages->count(); ++index) {
        if (page(index)->table().name == name)
            m_tabs->setCurrentIndex(index);
    }
}

void TablePane::showOnceRead(const QString &name)
{
    showTable(name);
    m_awaited = m_workspace.isBusy() ? name : QString();
}

void TablePane::showRows(const QString &title, Table table, const RowView &view)
{
    closePage(m_extra);
    // Having no name keeps it apart from the workspace's tables.
    m_extraFrom = std::exchange(table.name, {});
    m_extra = addPage(table, title, m_pages->count());
    m_extra->grid().rows().setView(view);
    m_tabs->setCurrentIndex(m_pages->indexOf(m_extra));
}

Table TablePane::currentTable() const
{
    const Tables open = m_workspace.tables();
    const Table *table = findTable(
        open, !currentPage() || currentPage() == m_extra ? m_extraFrom : currentPage()->table().name);
    return table ? *table : open.value(0);
}

std::optional<Subset> TablePane::subset() const
{
    TablePage *current = currentPage();
    if (!current || current == m_extra || current->table().partial || current->table().isSample() ||
        !current->grid().rows().view().isFiltered())
        return std::nullopt;
    const Table &table = current->table();
    return Subset{table.name, table.columns, conditionOf(table, current->grid().rows().view())};
}

QStringList TablePane::stackable() const
{
    if (!currentPage() || currentPage() == m_extra)
        return {};
    QStringList names;
    for (const Table &table : withoutHidden(m_workspace.tables())) {
        if (haveMatchingHeaders(table, currentPage()->table()))
            names << table.name;
    }
    return names;
}

void TablePane::showReceipt()
{
    if (currentPage() && currentPage() != m_extra)
        (new ReceiptDialog(m_workspace, currentPage()->table().name, this))->show();
}

void TablePane::exportCurrent()
{
    if (!currentPage())
        return;
    const Table table = currentPage()->table();
    if (table.partial) {
        emit failed({Tr::tr("The file is still being read."), Tr::tr("Save it once that is done.")});
        return;
    }
    if (table.isSample()) {
        emit failed({Tr::tr("Only a sample of this table is here."),
                     Tr::tr("Ask for the rows that you want, and save that answer's table.")});
        return;
    }
    askWhereToSave(
        this, table.name + u' ' + Tr::tr("rows"), tableExportSuffixes(),
        [this, table, view = currentPage()->grid().rows().view()](const QString &path) {
            emit done(Tr::tr("Saving %1…").arg(path));
            m_exports.start(
                [table, view, path, sources = m_workspace.tables()](const Jobs::Context &job) -> Result<> {
                    return exportTables(
                        {TRY(keepRows(table, TRY(findRows(table, view, {}, job.cancel)), job.cancel))}, path,
                        sources, job.cancel);
                },
                [this, path](const Result<> &saved) {
                    if (saved)
                        emit done(Tr::tr("Saved %1").arg(path));
                    else
                        emit failed(saved.error());
                });
        });
}

} // namespace rowan

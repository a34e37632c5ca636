#pragma once

#include "chat/chat.h"
#include "ui/table/table_page.h"

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace rowan {

/// The workspace's tables as tabs, and one more for rows that an answer points at.
class TablePane : public QFrame
{
    Q_OBJECT

public:
    explicit TablePane(Workspace &workspace);

    /// Null when nothing is open.
    TablePage *currentPage() const;
    void showTable(const QString &name);
    /// Shows some rows of a table or a result in the extra tab.
    void showRows(const QString &title, Table table, const RowView &view);
    /// The open table that the current tab shows or points into; invalid if there is none.
    Table currentTable() const;
    /// The current table's filtered rows, if it is filtered.
    std::optional<Subset> subset() const;
    /// The open tables with the same columns as the current one, itself included.
    QStringList stackable() const;

    /// Goes round the tabs.
    /// Shows that table, and not whichever of those being read arrives last.
    void showOnceRead(const QString &name);
    void showNeighbour(int step);
    void closeCurrent();
    void showReceipt();
    /// Saves the rows that the current tab shows.
    void exportCurrent();

signals:
    /// Another tab, table or filter.
    void currentChanged();
    void openRequested();
    void failed(const rowan::Error &error);
    void done(const QString &message);

private:
    QWidget *makeTableList();
    void synchronize();
    TablePage *addPage(const Table &table, const QString &title, int position);
    void removePage(int index);
    void closePage(TablePage *page);
    TablePage *page(int index) const;

    Workspace &m_workspace;
    QTabBar *m_tabs;
    QWidget *m_allTables = nullptr;
    QStackedWidget *m_pages;
    TablePage *m_extra = nullptr;
    QString m_extraFrom;
    QString m_awaited;
    Jobs m_exports;
};

} // namespace rowan

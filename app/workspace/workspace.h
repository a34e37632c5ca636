#pragma once

#include "workspace/entry.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <future>

namespace rowan {

/// The open tables. Sources are read in the background, and read again when they change on disk.
/// Lives on one thread and never blocks it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(ReadFlags flags = {}, QObject *parent = nullptr);
    ~Workspace() override;

    /// Whether a long file shows its first rows before the rest is read. On by default.
    void setPreviews(bool previews) { m_previews = previews; }
    void open(const Source &source);
    /// Tries again each source that was refused because Python was not installed.
    void openThoseNeedingPython();
    /// Adds a table that has no source, such as a result worth keeping. Returns the name it got.
    QString keep(Table table, const QString &title);
    /// Replaces the named tables with one that holds all their rows.
    void stack(const QStringList &names);
    void close(const QString &name);
    /// From old names to new, all at once, so that two may swap. No other table may have a new one.
    void rename(const QMap<QString, QString> &names);
    Recipes recipes() const;
    /// Adds these, their tables named as they were. One that cannot be made stays among recipes(), and opens
    /// once its file is back.
    void restore(const Recipes &recipes);
    void closeAll();
    void forgetMissing();
    /// Stops every import in progress, and closes what it had shown.
    void cancelImports();
    /// Reads again each file that has changed since it was read.
    void refresh();

    TableChoices choices(const QString &name) const;
    /// Reads the table's source again with these choices, and remembers them once that succeeds.
    void choose(const QString &name, const TableChoices &choices);
    void setNotes(const QString &name, const QString &notes);

    /// What is open now; while a file is being read, its first rows.
    Tables tables() const;
    bool isBusy() const;
    /// Whether every source being read already shows its first rows.
    bool showsAll() const;
    /// The tables as they will be once nothing is being read. It fails if an import that is under way now
    /// does.
    std::shared_future<Result<Tables>> settledTables();

signals:
    void tablesChanged();
    /// Emitted once for a source's first tables.
    void opened(const QString &tableName, const QString &location);
    void progressed(const QString &sourceName, double fraction);
    void busyChanged(bool busy);
    void failed(const rowan::Error &error);
    void changedOnDisk(const QString &sourceName);

private:
    using Entry = WorkspaceEntry;
    /// Someone who has asked for settledTables().
    struct Waiter
    {
        std::promise<Result<Tables>> promise;
        /// The recipes that were under way then.
        QSet<int> awaited;
        std::optional<Error> failure;
    };

    Entry &add(const Recipe::Origin &origin);
    /// With `chosen`, the source is read with those choices, which are remembered if that works.
    void read(Entry &entry, const std::optional<SourceChoices> &chosen = {});
    void restack(Entry &stack);
    void showTables(Entry &entry, Tables tables);
    void acceptReading(Entry &entry, const OpenedSource &opened);
    void dropTables(Entry &entry, const Error &error);
    void announceTables();
    void afterWork();
    void stopWaiters();
    Entry *entryOf(const QString &name) const;
    Entry *entryWithId(int id) const;
    void remove(const Entry &entry);
    void removeEach(const std::function<bool(const Entry &)> &test);

    ReadFlags m_flags;
    bool m_previews = true;
    WorkspaceEntries m_entries;
    int m_lastId = 0;
    std::vector<Waiter> m_waiting;
    QList<Source> m_needingPython;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    /// One thread, so that notes are saved in the order they were typed.
    QThreadPool m_savingThread;
    Jobs m_saving{&m_savingThread};
};

} // namespace rowan

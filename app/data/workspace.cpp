#include "data/workspace.h"

#include "data/stack.h"
#include "data/stamp.h"
#include "store/source_memory.h"

#include <QFileInfo>

namespace rowan {

struct Workspace::Entry
{
    Source source;
    QByteArray stamp;
    Tables tables;
    /// By title: tables that the user closed, and tables that now show only as part of a stack.
    QSet<QString> closed;
    QSet<QString> stacked;
    /// For a stack: where its rows come from.
    QList<std::pair<Entry *, QString>> parts;
    /// For a source that was restored: its tables' names, by title.
    QMap<QString, QString> names;
    bool busy = false;
    bool remember = false;
    Jobs jobs;

    bool shows(const Table &table) const
    {
        return !closed.contains(table.title) && !stacked.contains(table.title);
    }
    bool feeds(const Entry &other) const
    {
        return std::ranges::contains(other.parts, this, &std::pair<Entry *, QString>::first);
    }
};

Workspace::Workspace(ReadFlags flags, QObject *parent) : QObject(parent), m_flags(std::move(flags))
{
    m_savingThread.setMaxThreadCount(1);
    // A file being saved changes many times in a row.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(400));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &Workspace::refresh);
}

Workspace::~Workspace()
{
    m_savingThread.waitForDone();
    for (Waiter &waiter : m_waiting)
        waiter.promise.set_value(stopped());
}

void Workspace::open(const Source &source)
{
    for (const auto &entry : m_entries) {
        if (source.location.isEmpty() || entry->source.location != source.location)
            continue;
        entry->closed.clear();
        entry->stacked.clear();
        emit tablesChanged();
        if (!entry->tables.isEmpty())
            emit opened(entry->tables.first().name, source.location);
        if (!entry->busy && (!source.isLocalFile() || entry->tables.isEmpty()))
            read(*entry, source);
        refresh();
        return;
    }
    Entry &entry = *m_entries.emplace_back(std::make_unique<Entry>());
    entry.source = source;
    read(entry, source);
}

void Workspace::openThoseNeedingPython()
{
    for (const Source &source : std::exchange(m_needingPython, {}))
        open(source);
}

void Workspace::read(Entry &entry, const Source &source)
{
    entry.busy = true;
    emit busyChanged(true);
    emit progressed(source.displayName(), 0);
    entry.jobs.replace(
        [this, &entry, source, flags = source.flags.value_or(m_flags),
         previews = m_previews && entry.tables.isEmpty(),
         remember = entry.remember](const Jobs::Context &job) -> Result<OpenedSource> {
            int shownPercent = 0;
            ImportWatch watch{job.cancel};
            watch.progress = [&](double fraction) {
                if (std::exchange(shownPercent, int(fraction * 100)) != int(fraction * 100))
                    job.post(
                        [this, name = source.displayName(), fraction] { emit progressed(name, fraction); });
            };
            if (previews)
                watch.preview = [&](const Table &table) {
                    job.post([this, &entry, table] { arrive(entry, {table}); });
                };
            OpenedSource opened = TRY(openSource(source, flags, watch));
            if (remember && !source.location.isEmpty())
                TRY(memory::saveImportChoices(source.location,
                                              opened.source.choices.value_or(SourceChoices())));
            return opened;
        },
        [this, &entry](const Result<OpenedSource> &result) { finish(entry, result); });
}

void Workspace::arrive(Entry &entry, Tables tables)
{
    const Tables before = std::exchange(entry.tables, {});
    QSet<QString> taken;
    for (const Table &table : this->tables() + before)
        taken.insert(table.name);
    for (const auto &other : m_entries) {
        if (other->busy && other.get() != &entry)
            taken += QSet(other->names.begin(), other->names.end());
    }
    // A table keeps its name when it is read again, since earlier code uses it.
    for (Table &table : tables) {
        const auto known = std::ranges::find(before, table.title, &Table::title);
        table.name = known != before.end()
                         ? known->name
                         : claimName(entry.names.value(table.title, defaultNameOf(table)), taken);
        if (known != before.end() && table.notes.isEmpty())
            table.notes = known->notes;
    }
    entry.tables = tables;
    emit tablesChanged();
    // A workbook often opens with a sheet of contents.
    const auto withFigures = std::ranges::find_if(
        tables, [](const Table &table) { return std::ranges::any_of(table.columns, &Column::isNumber); });
    if (before.isEmpty())
        emit opened((withFigures == tables.end() ? tables.first() : *withFigures).name,
                    entry.source.location);
}

void Workspace::finish(Entry &entry, const Result<OpenedSource> &result)
{
    entry.busy = false;
    const bool choiceFailed = std::exchange(entry.remember, false) && !result;
    if (result) {
        entry.source = result->source;
        entry.stamp = result->stamp;
        if (entry.source.isLocalFile())
            m_watcher.addPath(entry.source.path);
        arrive(entry, result->tables);
        entry.names.clear();
        for (const auto &other : m_entries) {
            if (entry.feeds(*other))
                restack(*other);
        }
    } else {
        for (Waiter &waiter : m_waiting) {
            if (waiter.awaited.contains(&entry))
                waiter.failure = result.error();
        }
        if (result.error().kind == Error::Kind::NeedsPython)
            m_needingPython.append(entry.source);
        // A choice that does not work leaves the table as it was. A source that cannot be read must not be
        // answered from.
        if (!entry.names.isEmpty() && !choiceFailed) {
            entry.tables.clear();
            entry.stamp = stampOf(entry.source.path);
            emit tablesChanged();
        } else if (!choiceFailed) {
            remove(entry);
        }
        emit failed(result.error());
    }
    // A change that came while this result was on its way found the source busy.
    refresh();
    settle();
}

QString Workspace::keep(Table table, const QString &title)
{
    Entry &entry = *m_entries.emplace_back(std::make_unique<Entry>());
    table.title = title;
    if (table.version.isEmpty())
        table.version = digestOf(table.file().toUtf8());
    arrive(entry, {table});
    return entry.tables.first().name;
}

void Workspace::stack(const QStringList &names)
{
    auto stack = std::make_unique<Entry>();
    for (const QString &name : names) {
        if (Entry *entry = entryOf(name))
            stack->parts.append({entry, findTable(entry->tables, name)->title});
    }
    if (stack->parts.size() >= 2)
        restack(*m_entries.emplace_back(std::move(stack)));
}

void Workspace::restack(Entry &entry)
{
    Tables parts;
    for (const auto &[source, title] : std::as_const(entry.parts)) {
        // One that is missing or still being read will ask again when it is there.
        if (source->busy || source->tables.isEmpty())
            return;
        if (const auto found = std::ranges::find(source->tables, title, &Table::title);
            found != source->tables.end())
            parts.append(*found);
    }
    if (parts.isEmpty())
        return;
    entry.busy = true;
    emit busyChanged(true);
    entry.jobs.replace(
        [parts](const Jobs::Context &job) {
            return stackTables(parts, job.cancel).transform([](const Table &table) {
                return OpenedSource{.tables = {table}};
            });
        },
        [this, &entry](const Result<OpenedSource> &result) {
            // Tables that no longer stack are shown side by side.
            for (const auto &[source, title] : std::as_const(entry.parts)) {
                if (result)
                    source->stacked.insert(title);
                else
                    source->stacked.remove(title);
            }
            finish(entry, result);
        });
}

void Workspace::remove(const Entry &entry)
{
    for (const auto &[source, title] : entry.parts)
        source->stacked.remove(title);
    removeEach([&entry](const Entry &other) { return entry.feeds(other); });
    if (entry.source.isLocalFile() && m_watcher.files().contains(entry.source.path))
        m_watcher.removePath(entry.source.path);
    std::erase_if(m_entries, [&entry](const auto &other) { return other.get() == &entry; });
    emit tablesChanged();
}

void Workspace::close(const QString &name)
{
    Entry *entry = entryOf(name);
    if (!entry)
        return;
    entry->closed.insert(findTable(entry->tables, name)->title);
    const bool allClosed = std::ranges::all_of(
        entry->tables, [entry](const Table &table) { return entry->closed.contains(table.title); });
    if (allClosed)
        remove(*entry);
    else
        emit tablesChanged();
    settle();
}

void Workspace::rename(const QString &name, const QString &newName)
{
    if (Entry *entry = entryOf(name); entry && !entryOf(newName)) {
        std::ranges::find(entry->tables, name, &Table::name)->name = newName;
        emit tablesChanged();
    }
}

QList<SavedSource> Workspace::sources() const
{
    QList<SavedSource> saved;
    for (const auto &entry : m_entries) {
        SavedSource &source = saved.emplace_back(SavedSource{.flags = entry->source.flags.value_or(m_flags),
                                                             .names = entry->names,
                                                             .closed = entry->closed.values()});
        for (const Table &table : std::as_const(entry->tables))
            source.names[table.title] = table.name;
        for (const auto &[part, title] : std::as_const(entry->parts))
            source.parts.append(
                {int(std::ranges::find(m_entries, part, &std::unique_ptr<Entry>::get) - m_entries.begin()),
                 title});
        if (entry->source.isLocalFile())
            source.path = entry->source.path;
        else if (entry->parts.isEmpty() && !entry->tables.value(0).partial)
            source.kept = entry->tables;
    }
    return saved;
}

void Workspace::restore(const QList<SavedSource> &sources)
{
    QList<Entry *> added;
    for (const SavedSource &saved : sources) {
        Entry &entry = *added.emplace_back(m_entries.emplace_back(std::make_unique<Entry>()).get());
        entry.names = saved.names;
        entry.closed = QSet(saved.closed.begin(), saved.closed.end());
        for (const auto &[position, title] : saved.parts) {
            if (Entry *part = added.value(position))
                entry.parts.append({part, title});
        }
        if (!saved.path.isEmpty()) {
            entry.source = Source::at(saved.path);
            entry.source.flags = saved.flags;
            read(entry, entry.source);
        } else if (!saved.kept.isEmpty()) {
            arrive(entry, saved.kept);
        } else {
            restack(entry);
        }
    }
}

void Workspace::closeAll()
{
    m_entries.clear();
    m_needingPython.clear();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    emit tablesChanged();
    for (Waiter &waiter : m_waiting)
        waiter.failure = stopped().error();
    settle();
}

void Workspace::forgetMissing()
{
    removeEach(
        [](const Entry &entry) { return !entry.busy && entry.tables.isEmpty() && entry.parts.isEmpty(); });
}

void Workspace::removeEach(const std::function<bool(const Entry &)> &test)
{
    // Removing one can remove the stacks that it feeds.
    const auto next = [&] {
        return std::ranges::find_if(m_entries, [&test](const auto &entry) { return test(*entry); });
    };
    for (auto entry = next(); entry != m_entries.end(); entry = next())
        remove(**entry);
}

void Workspace::cancelImports()
{
    removeEach([](const Entry &entry) { return entry.busy; });
    for (Waiter &waiter : m_waiting)
        waiter.failure = stopped().error();
    settle();
}

void Workspace::refresh()
{
    for (const auto &entry : m_entries) {
        if (!entry->busy && entry->source.isLocalFile() && stampOf(entry->source.path) != entry->stamp) {
            emit changedOnDisk(entry->source.displayName());
            read(*entry, entry->source);
        }
    }
}

TableChoices Workspace::choices(const QString &name) const
{
    const Entry *entry = entryOf(name);
    return entry ? entry->source.choices.value_or(
                       SourceChoices())[findTable(entry->tables, name)->title.toStdString()]
                 : TableChoices();
}

void Workspace::choose(const QString &name, const TableChoices &choices)
{
    Entry *entry = entryOf(name);
    if (!entry || entry->source.path.isEmpty())
        return;
    SourceChoices all = entry->source.choices.value_or(SourceChoices());
    all[findTable(entry->tables, name)->title.toStdString()] = choices;
    Source source = entry->source;
    source.choices = all;
    entry->remember = true;
    read(*entry, source);
}

void Workspace::setNotes(const QString &name, const QString &notes)
{
    Entry *entry = entryOf(name);
    if (!entry)
        return;
    Table &table = *std::ranges::find(entry->tables, name, &Table::name);
    table.notes = notes;
    emit tablesChanged();
    if (table.location.isEmpty())
        return;
    m_saving.start(
        [table](const Jobs::Context &) {
            return memory::saveTableNotes(table.location, table.title, table.notes);
        },
        [this](const Result<> &saved) {
            if (!saved)
                emit failed(saved.error());
        });
}

Tables Workspace::tables() const
{
    Tables shown;
    for (const auto &entry : m_entries)
        std::ranges::copy_if(entry->tables, std::back_inserter(shown),
                             [&entry](const Table &table) { return entry->shows(table); });
    return shown;
}

bool Workspace::isBusy() const
{
    return std::ranges::any_of(m_entries, [](const auto &entry) { return entry->busy; });
}

bool Workspace::showsAll() const
{
    return std::ranges::all_of(
        m_entries, [](const auto &entry) { return !entry->busy || entry->tables.value(0).partial; });
}

std::shared_future<Result<Tables>> Workspace::settledTables()
{
    refresh();
    Waiter waiter;
    const auto future = waiter.promise.get_future().share();
    for (const auto &entry : m_entries) {
        if (entry->busy)
            waiter.awaited << entry.get();
    }
    if (waiter.awaited.isEmpty())
        waiter.promise.set_value(tables());
    else
        m_waiting.push_back(std::move(waiter));
    return future;
}

void Workspace::settle()
{
    if (isBusy())
        return;
    for (Waiter &waiter : std::exchange(m_waiting, {}))
        waiter.promise.set_value(waiter.failure ? Result<Tables>(std::unexpected(*waiter.failure))
                                                : tables());
    emit busyChanged(false);
}

Workspace::Entry *Workspace::entryOf(const QString &name) const
{
    for (const auto &entry : m_entries) {
        if (const Table *table = findTable(entry->tables, name); table && entry->shows(*table))
            return entry.get();
    }
    return nullptr;
}

} // namespace rowan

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
    for (auto &promise : m_waiting)
        promise.set_value(stopped());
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
        if (!entry->busy && !source.isLocalFile())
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
        [this, &entry, source, flags = m_flags, previews = m_previews && entry.tables.isEmpty(),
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
    // A table keeps its name when it is read again, since earlier code uses it.
    for (Table &table : tables) {
        const auto known = std::ranges::find(before, table.title, &Table::title);
        table.name = known != before.end() ? known->name : claimName(tableNameFor(table.title), taken);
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
        for (const auto &other : m_entries) {
            if (entry.feeds(*other))
                restack(*other);
        }
    } else {
        m_failure = result.error();
        if (result.error().kind == Error::Kind::NeedsPython)
            m_needingPython.append(entry.source);
        // A choice that does not work leaves the table as it was. A source that cannot be read must not be
        // answered from.
        if (!choiceFailed)
            remove(entry);
        emit failed(result.error());
    }
    settle();
}

QString Workspace::keep(Table table, const QString &title)
{
    Entry &entry = *m_entries.emplace_back(std::make_unique<Entry>());
    table.title = title;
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
        // One that is still being read will ask again when it is done.
        if (source->busy)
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
            for (const auto &[source, title] : std::as_const(entry.parts))
                source->stacked.insert(title);
            finish(entry, result);
        });
}

void Workspace::remove(const Entry &entry)
{
    for (const auto &[source, title] : entry.parts)
        source->stacked.remove(title);
    const auto fed = [&entry](const auto &other) { return entry.feeds(*other); };
    for (auto stack = std::ranges::find_if(m_entries, fed); stack != m_entries.end();
         stack = std::ranges::find_if(m_entries, fed))
        remove(**stack);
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

void Workspace::cancelImports()
{
    const auto busy = [](const auto &entry) { return entry->busy; };
    for (auto entry = std::ranges::find_if(m_entries, busy); entry != m_entries.end();
         entry = std::ranges::find_if(m_entries, busy))
        remove(**entry);
    m_failure = stopped().error();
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
    const auto future = m_waiting.emplace_back().get_future().share();
    if (!isBusy()) {
        m_waiting.back().set_value(tables());
        m_waiting.pop_back();
    }
    return future;
}

void Workspace::settle()
{
    if (isBusy())
        return;
    const std::optional<Error> failure = std::exchange(m_failure, {});
    for (auto &promise : std::exchange(m_waiting, {}))
        promise.set_value(failure ? Result<Tables>(std::unexpected(*failure)) : tables());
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

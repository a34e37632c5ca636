#include "workspace/workspace.h"

#include "base/invariant.h"
#include "platform/stamp.h"
#include "store/source_memory.h"
#include "tables/stack.h"

namespace rowan {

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

Workspace::Entry &Workspace::add(const Recipe::Origin &origin)
{
    Entry &entry = *m_entries.emplace_back(std::make_unique<Entry>());
    entry.recipe = {++m_lastId, origin};
    return entry;
}

void Workspace::open(const Source &source)
{
    const auto same = std::ranges::find_if(m_entries, [&source](const auto &entry) {
        return !source.location.isEmpty() &&
               entry->recipe.source().value_or(Source()).location == source.location;
    });
    if (same == m_entries.end()) {
        Entry &entry = add(Recipe::originOf(source, m_flags));
        entry.choices = source.choices;
        read(entry);
        return;
    }
    Entry &entry = **same;
    entry.recipe.closed.clear();
    entry.stacked.clear();
    announceTables();
    if (!entry.tables.isEmpty())
        emit opened(entry.tables.first().name, source.location);
    // Only a file says when it has changed, so anything else is fetched again.
    if (!entry.busy && !entry.recipe.isFile())
        entry.recipe.origin = Recipe::originOf(source, m_flags);
    if (!entry.busy && (!entry.recipe.isFile() || entry.tables.isEmpty()))
        read(entry);
    refresh();
}

void Workspace::openThoseNeedingPython()
{
    for (const Source &source : std::exchange(m_needingPython, {}))
        open(source);
}

void Workspace::read(Entry &entry, const std::optional<SourceChoices> &chosen)
{
    ROWAN_ASSERT(entry.recipe.source());
    Source source = *entry.recipe.source();
    source.choices = chosen ? chosen : entry.choices;
    const ReadFlags flags = entry.recipe.isFile() ? std::get<FromFile>(entry.recipe.origin).flags : m_flags;
    entry.busy = true;
    emit busyChanged(true);
    emit progressed(source.displayName(), 0);
    entry.jobs.replace(
        [this, &entry, source, flags, chosen,
         previews = m_previews && entry.tables.isEmpty()](const Jobs::Context &job) -> Result<OpenedSource> {
            int shownPercent = 0;
            ImportWatch watch{job.cancel};
            watch.progress = [&](double fraction) {
                if (std::exchange(shownPercent, int(fraction * 100)) != int(fraction * 100))
                    job.post(
                        [this, name = source.displayName(), fraction] { emit progressed(name, fraction); });
            };
            if (previews)
                watch.preview = [&](const Table &table) {
                    job.post([this, &entry, table] { showTables(entry, {table}); });
                };
            OpenedSource opened = TRY(openSource(source, flags, watch));
            if (chosen && !source.location.isEmpty())
                TRY(memory::saveImportChoices(source.location, *chosen));
            return opened;
        },
        [this, &entry, source, chosen](const Result<OpenedSource> &result) {
            entry.busy = false;
            if (result.error_or(Error()).kind == Error::Kind::NeedsPython)
                m_needingPython.append(source);
            if (result)
                acceptReading(entry, *result);
            else if (chosen) // A choice that does not work leaves the table as it was.
                emit failed(result.error());
            else
                dropTables(entry, result.error());
            afterWork();
        });
}

void Workspace::acceptReading(Entry &entry, const OpenedSource &opened)
{
    entry.choices = opened.source.choices;
    entry.stamp = opened.stamp;
    if (auto *copy = std::get_if<FromCopy>(&entry.recipe.origin))
        copy->source = opened.source;
    if (entry.recipe.isFile())
        m_watcher.addPath(opened.source.path);
    showTables(entry, opened.tables);
}

void Workspace::showTables(Entry &entry, Tables tables)
{
    const bool isFirst = entry.tables.isEmpty();
    for (Table &table : tables) {
        const auto before = std::ranges::find(entry.tables, table.title, &Table::title);
        if (before != entry.tables.end() && table.notes.isEmpty())
            table.notes = before->notes;
    }
    entry.tables = tables;
    entry.known = entry.known || !entry.busy;
    announceTables();
    // A workbook often opens with a sheet of contents.
    const auto withFigures = std::ranges::find_if(entry.tables, [](const Table &table) {
        return !table.hidden && std::ranges::any_of(table.columns, &Column::isNumber);
    });
    if (isFirst)
        emit opened((withFigures == entry.tables.end() ? entry.tables.first() : *withFigures).name,
                    entry.recipe.source().value_or(Source()).location);
    for (const auto &other : m_entries) {
        if (entry.isPartOf(*other))
            restack(*other);
    }
}

/// What cannot be read must not be answered from, nor must a stack that it is part of.
void Workspace::dropTables(Entry &entry, const Error &error)
{
    for (Waiter &waiter : m_waiting) {
        if (waiter.awaited.contains(entry.recipe.id))
            waiter.failure = error;
    }
    for (const auto &other : m_entries) {
        if (other.get() != &entry && !entry.isPartOf(*other))
            continue;
        other->tables.clear();
        other->jobs.cancel();
        other->busy = false;
        for (const Stacked::Part &part : other->recipe.parts())
            entryWithId(part.recipe)->stacked.remove(part.title);
    }
    if (entry.recipe.isFile())
        entry.stamp = stampOf(entry.recipe.source()->path);
    if (entry.known)
        announceTables();
    else
        remove(entry);
    emit failed(error);
}

void Workspace::announceTables()
{
    nameTables(m_entries);
    emit tablesChanged();
}

void Workspace::afterWork()
{
    // A change that came while a result was on its way found its source busy.
    refresh();
    if (isBusy())
        return;
    for (Waiter &waiter : std::exchange(m_waiting, {}))
        waiter.promise.set_value(waiter.failure ? Result<Tables>(std::unexpected(*waiter.failure))
                                                : tables());
    emit busyChanged(false);
}

QString Workspace::keep(Table table, const QString &title)
{
    table.title = title;
    if (table.version.isEmpty())
        table.version = digestOf(table.file().toUtf8());
    Entry &entry = add(Kept());
    showTables(entry, {table});
    return entry.tables.first().name;
}

void Workspace::stack(const QStringList &names)
{
    Stacked stacked;
    for (const QString &name : names) {
        if (const Entry *entry = entryOf(name))
            stacked.parts.append({entry->recipe.id, findTable(entry->tables, name)->title});
    }
    if (stacked.parts.size() >= 2)
        restack(add(stacked));
}

void Workspace::restack(Entry &stack)
{
    Tables parts;
    for (const Stacked::Part &part : stack.recipe.parts()) {
        const Entry &source = *entryWithId(part.recipe);
        // One that is missing or still being read will ask again when it is there.
        if (source.busy || source.tables.isEmpty())
            return;
        if (const auto found = std::ranges::find(source.tables, part.title, &Table::title);
            found != source.tables.end())
            parts.append(*found);
    }
    if (parts.isEmpty())
        return;
    stack.busy = true;
    emit busyChanged(true);
    stack.jobs.replace([parts](const Jobs::Context &job) { return stackTables(parts, job.cancel); },
                       [this, &stack](const Result<Table> &table) {
                           stack.busy = false;
                           if (table) {
                               for (const Stacked::Part &part : stack.recipe.parts())
                                   entryWithId(part.recipe)->stacked << part.title;
                               showTables(stack, {*table});
                           } else {
                               dropTables(stack, table.error());
                           }
                           afterWork();
                       });
}

void Workspace::remove(const Entry &entry)
{
    for (const Stacked::Part &part : entry.recipe.parts())
        entryWithId(part.recipe)->stacked.remove(part.title);
    removeEach([&entry](const Entry &other) { return entry.isPartOf(other); });
    if (entry.recipe.isFile() && m_watcher.files().contains(entry.recipe.source()->path))
        m_watcher.removePath(entry.recipe.source()->path);
    std::erase_if(m_entries, [&entry](const auto &other) { return other.get() == &entry; });
    announceTables();
}

void Workspace::removeEach(const std::function<bool(const Entry &)> &test)
{
    // Removing one can remove the stacks that it is part of.
    const auto next = [&] {
        return std::ranges::find_if(m_entries, [&test](const auto &entry) { return test(*entry); });
    };
    for (auto entry = next(); entry != m_entries.end(); entry = next())
        remove(**entry);
}

void Workspace::close(const QString &name)
{
    Entry *entry = entryOf(name);
    if (!entry)
        return;
    entry->recipe.closed << findTable(entry->tables, name)->title;
    const auto isClosed = [entry](const Table &table) { return entry->recipe.closed.contains(table.title); };
    if (std::ranges::all_of(entry->tables, isClosed))
        remove(*entry);
    else
        announceTables();
    afterWork();
}

void Workspace::rename(const QMap<QString, QString> &names)
{
    for (const auto &entry : m_entries) {
        for (const Table &table : std::as_const(entry->tables)) {
            if (entry->shows(table) && names.contains(table.name))
                entry->recipe.names[table.title] = names[table.name];
        }
    }
    announceTables();
}

Recipes Workspace::recipes() const
{
    Recipes recipes;
    for (const auto &entry : m_entries) {
        Recipe &recipe = recipes.emplace_back(entry->recipe);
        const Tables whole = entry->tables.value(0).partial ? Tables() : entry->tables;
        if (auto *server = std::get_if<FromServer>(&recipe.origin))
            server->samples = whole;
        else if (std::holds_alternative<FromCopy>(recipe.origin) ||
                 std::holds_alternative<Kept>(recipe.origin))
            recipe.origin = Kept{whole};
    }
    return recipes;
}

void Workspace::restore(const Recipes &recipes)
{
    QHash<int, int> newIds;
    for (Recipe recipe : recipes) {
        if (auto *stack = std::get_if<Stacked>(&recipe.origin)) {
            // Only a damaged record names a part that is not there.
            stack->parts.removeIf(
                [&newIds](const Stacked::Part &part) { return !newIds.contains(part.recipe); });
            for (Stacked::Part &part : stack->parts)
                part.recipe = newIds[part.recipe];
        }
        Entry &entry = add(recipe.origin);
        recipe.id = newIds[recipe.id] = entry.recipe.id;
        entry.recipe = recipe;
        entry.known = true;
        const auto *server = std::get_if<FromServer>(&recipe.origin);
        const auto *kept = std::get_if<Kept>(&recipe.origin);
        if (recipe.isFile())
            read(entry);
        else if (server && !server->samples.isEmpty())
            showTables(entry, server->samples);
        else if (kept && !kept->tables.isEmpty())
            showTables(entry, kept->tables);
        else
            restack(entry);
    }
}

void Workspace::stopWaiters()
{
    for (Waiter &waiter : m_waiting)
        waiter.failure = stopped().error();
    afterWork();
}

void Workspace::closeAll()
{
    m_entries.clear();
    m_needingPython.clear();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    announceTables();
    stopWaiters();
}

void Workspace::forgetMissing()
{
    removeEach([](const Entry &entry) {
        return !entry.busy && entry.tables.isEmpty() && entry.recipe.parts().isEmpty();
    });
}

void Workspace::cancelImports()
{
    removeEach([](const Entry &entry) { return entry.busy; });
    stopWaiters();
}

void Workspace::refresh()
{
    for (const auto &entry : m_entries) {
        if (!entry->busy && entry->recipe.isFile() && stampOf(entry->recipe.source()->path) != entry->stamp) {
            emit changedOnDisk(entry->recipe.source()->displayName());
            read(*entry);
        }
    }
}

TableChoices Workspace::choices(const QString &name) const
{
    const Entry *entry = entryOf(name);
    return entry
               ? entry->choices.value_or(SourceChoices())[findTable(entry->tables, name)->title.toStdString()]
               : TableChoices();
}

void Workspace::choose(const QString &name, const TableChoices &choices)
{
    Entry *entry = entryOf(name);
    if (!entry || entry->recipe.source().value_or(Source()).path.isEmpty())
        return;
    SourceChoices all = entry->choices.value_or(SourceChoices());
    all[findTable(entry->tables, name)->title.toStdString()] = choices;
    read(*entry, all);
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
            waiter.awaited << entry->recipe.id;
    }
    if (waiter.awaited.isEmpty())
        waiter.promise.set_value(tables());
    else
        m_waiting.push_back(std::move(waiter));
    return future;
}

Workspace::Entry *Workspace::entryOf(const QString &name) const
{
    for (const auto &entry : m_entries) {
        if (const Table *table = findTable(entry->tables, name); table && entry->shows(*table))
            return entry.get();
    }
    return nullptr;
}

Workspace::Entry *Workspace::entryWithId(int id) const
{
    const auto found = std::ranges::find(m_entries, id, [](const auto &entry) { return entry->recipe.id; });
    ROWAN_ASSERT(found != m_entries.end());
    return found->get();
}

} // namespace rowan

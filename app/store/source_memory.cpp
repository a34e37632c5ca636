#include "store/source_memory.h"

#include "store/store.h"

#include <QFile>

namespace rowan::memory {

namespace {
Result<QString> lookUp(const QString &sql, const QVariantList &key)
{
    // Reading alone does not create the database.
    if (!QFile::exists(storePath()))
        return QString();
    const Sqlite store = TRY(openStore());
    return TRY(store.query(sql, key)).value(0).value(0).toString();
}

Result<> write(const QString &sql, const QVariantList &values)
{
    return changeStore([&](const Sqlite &store) { return store.executeEach(sql, {values}); });
}
} // namespace

Result<Json> importChoices(const QString &location)
{
    return parseJson(TRY(lookUp(u"SELECT choices FROM sources WHERE location = ?"_s, {location})).toUtf8());
}

Result<> saveImportChoices(const QString &location, const Json &choices)
{
    return write(u"REPLACE INTO sources VALUES (?, ?)"_s, {location, QString::fromUtf8(toBytes(choices))});
}

Result<QString> tableNotes(const QString &location, const QString &title)
{
    return lookUp(u"SELECT notes FROM table_notes WHERE location = ? AND title = ?"_s, {location, title});
}

Result<> saveTableNotes(const QString &location, const QString &title, const QString &notes)
{
    return write(u"REPLACE INTO table_notes VALUES (?, ?, ?)"_s, {location, title, notes});
}

} // namespace rowan::memory

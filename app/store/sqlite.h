#pragma once

#include "base/result.h"

#include <QVariant>

#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace rowan {

/// One SQLite connection, for one thread at a time.
class Sqlite
{
public:
    enum class Mode { ReadOnly, ReadWrite };
    /// Sees each row while the statement stands on it; returns false to stop.
    using RowVisitor = std::function<bool(sqlite3_stmt *)>;

    static Result<Sqlite> open(const QString &path, Mode mode);

    /// Runs one statement with its `?` parameters, and returns its rows.
    Result<QList<QVariantList>> query(const QString &sql, const QVariantList &parameters = {}) const;
    Result<> visit(const QString &sql, const QVariantList &parameters, const RowVisitor &visitor) const;
    Result<> executeScript(const QString &sql) const;

private:
    Sqlite() = default;
    std::unexpected<Error> failure() const;

    std::shared_ptr<sqlite3> m_handle;
};

} // namespace rowan

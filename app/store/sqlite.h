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
    enum class Mode {
        ReadOnly,
        /// Reads without locks or a log, and so makes no file beside it. For a file that nobody has open.
        Unchanging,
        ReadWrite,
    };
    /// Sees each row while the statement stands on it; returns false to stop.
    using RowVisitor = std::function<bool(sqlite3_stmt *)>;

    static Result<Sqlite> open(const QString &path, Mode mode);

    /// Runs one statement with its `?` parameters, and returns its rows.
    Result<QList<QVariantList>> query(const QString &sql, const QVariantList &parameters = {}) const;
    Result<> visit(const QString &sql, const QVariantList &parameters, const RowVisitor &visitor) const;
    /// Runs one statement once for each list of parameters.
    Result<> executeEach(const QString &sql, const QList<QVariantList> &rows) const;
    Result<> executeScript(const QString &sql) const;

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;

    Sqlite() = default;
    Result<Statement> prepare(const QString &sql) const;
    std::unexpected<Error> failure() const;

    std::shared_ptr<sqlite3> m_handle;
};

} // namespace rowan

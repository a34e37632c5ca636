#pragma once

#include "base/cancel.h"
#include "base/frame.h"
#include "base/result.h"

#include <QMap>

struct DuckDatabase;
struct DuckConnection;
struct DuckResult;
struct ArrowArrayStream;

namespace rowan {

/// An in-memory DuckDB. Thread-safe: each call has a connection of its own, and blocks until it is done.
class Database
{
public:
    static Result<std::shared_ptr<Database>> open(const QMap<QString, QString> &options);
    ~Database();
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;

    /// The columns must be of the plain types that plainColumns() gives.
    Result<Frame> query(const QString &sql, const Cancel &cancel = {}) const;
    /// One column of whole numbers with no blanks, without a QVariant for each row.
    Result<std::vector<quint32>> queryRowNumbers(const QString &sql, const Cancel &cancel) const;
    /// Runs `sql` while `stream` can be read once as the view `view`.
    Result<> consume(ArrowArrayStream &stream, const QString &view, const QString &sql,
                     const Cancel &cancel) const;

private:
    using Reader = std::function<void(DuckResult &)>;

    Database() = default;
    Result<> run(const QString &sql, const Cancel &cancel, const Reader &read) const;

    DuckDatabase *m_database = nullptr;
};

} // namespace rowan

#pragma once

#include "engine/query_engine.h"
#include "platform/folder.h"

#include <QFile>

namespace rowan::trino {

/// Collects a result's pages on disk, and turns them into typed Parquet.
class ResultSpool
{
public:
    static constexpr qint64 mostRows = 1'000'000;
    static constexpr qint64 mostBytes = 500'000'000;

    /// Fails once the result is past a limit: it is never cut short.
    Result<> add(const Json &page);
    Result<> save(const QString &destination, const Cancel &cancel);
    /// As the server names them.
    const QStringList &types() const { return m_types; }

private:
    Folder::Ptr m_folder;
    QFile m_file;
    QStringList m_names;
    QStringList m_types;
    qint64 m_rows = 0;
};

} // namespace rowan::trino

#pragma once

#include "platform/files.h"
#include "tables/table.h"

namespace rowan {

/// Fails if `path` is, under any name, one of the tables' source files or inside Rowan's own folders.
Result<> checkDestination(const QString &path, const Tables &sources);

/// chart.png, chart-2.png and so on.
QString numberedPath(const QString &path, qsizetype number);

/// The files of one export: the one that the user named, then NAME-2 and so on. All are written, or none.
/// The user never named the numbered ones, so they replace only what an earlier export left there.
class NumberedFiles
{
public:
    NumberedFiles(QString path, Tables sources) : m_path(std::move(path)), m_sources(std::move(sources)) {}

    Result<> add(const WriteContent &write);
    bool isEmpty() const { return m_count == 0; }
    Result<> commit();

private:
    QString m_path;
    Tables m_sources;
    FileBatch m_batch;
    qsizetype m_count = 0;
};

/// Saves one file that the user named.
Result<> saveExport(const QString &path, const Tables &sources, const WriteContent &write);

} // namespace rowan

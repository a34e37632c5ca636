#pragma once

#include "base/result.h"

#include <QFile>

namespace rowan {

/// Writes rows as standard CSV, so that every format is typed and tidied by the same code as a text file.
class CsvSpool
{
public:
    explicit CsvSpool(const QString &path) : m_file(path) {}

    void addCell(std::string_view text);
    void endRow();
    Result<> finish();
    QString path() const { return m_file.fileName(); }

private:
    void flush();

    QFile m_file;
    std::string m_pending;
    bool m_rowStarted = false;
    bool m_failed = false;
};

} // namespace rowan

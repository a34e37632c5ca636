#pragma once

#include "import/text/row_source.h"
#include "import/text/sheet.h"

#include <QFile>

namespace rowan {

/// Writes the cells of a typed source to a scratch file, from which one reader finds and converts the table
/// for every format.
class Spool
{
public:
    explicit Spool(const QString &path) : m_file(path) {}

    /// In any order. An empty cell need not be added.
    void add(size_t column, std::string_view text, Declared declared);
    void addNumber(size_t column, double value, int digits = 0, std::string_view unit = {});
    /// With no `line`, the one after the last.
    void endRow(qint64 line = 0, RowStyle style = {});
    /// With no `names`, long runs of empty columns are shortened, so that a stray cell far out costs nothing.
    Result<Sheet> finish(const QString &format, const QStringList &names = {});

private:
    void appendRow(qint64 line, RowStyle style, std::string_view cells);
    void flush();

    QFile m_file;
    std::string m_cells;
    std::string m_pending;
    std::vector<bool> m_used;
    qint64 m_line = 0;
    qint64 m_tooLongLine = 0;
    bool m_failed = false;
};

/// From `firstLine` on.
Result<std::unique_ptr<RowSource>> openSpool(const Sheet &sheet, qint64 firstLine);

} // namespace rowan

#pragma once

#include "engine/parquet_writer.h"
#include "import/text/row.h"
#include "tables/receipt.h"

namespace rowan {

/// Keeps what an import leaves out, so that nothing is lost in silence.
class AsideLog
{
public:
    void addRow(SetAside::Reason reason, const Row &row);
    void addCell(qint64 line, const QString &column, std::string_view text);

    const QList<SetAside> &summary() const { return m_summary; }
    /// Writes nothing if there is nothing to tell.
    Result<> save(const Database &database, const QString &path, const Cancel &cancel);

private:
    void append(SetAside::Reason reason, qint64 line, std::string_view column, std::string_view text);

    QList<SetAside> m_summary;
    std::vector<ColumnBatch> m_batches;
};

} // namespace rowan

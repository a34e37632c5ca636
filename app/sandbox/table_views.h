#pragma once

#include "engine/database.h"

namespace rowan {

/// The open tables, as views of their files.
///
/// Exact decimals are stored in 18 digits, which is fast. But DuckDB fails where a product outgrows them, and
/// cuts a median short at their last place. So for such a query the views are made wider.
/// And it multiplies a decimal by a BIGINT in 128 bits, so a product first tries the whole numbers as
/// INTEGER.
class TableViews
{
public:
    /// `tables` have a name and a file. They become views, of the stored types.
    static Result<TableViews> create(std::shared_ptr<Database> database, const Json &tables);

    /// Runs `query`, which executes `sql`, under the narrowest views that give the right result.
    Result<Json> run(const QString &sql, const std::function<Result<Json>()> &query);

private:
    enum class Width { Narrow, Stored, Wide, Floating };

    /// With `hugeIntegers`, whole numbers have 128 bits.
    Result<> use(Width width, bool hugeIntegers = false);

    std::shared_ptr<Database> m_database;
    Json m_tables;
    std::optional<std::pair<Width, bool>> m_used;
};

} // namespace rowan

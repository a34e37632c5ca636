#pragma once

#include "base/cancel.h"
#include "engine/query_engine.h"
#include "platform/folder.h"
#include "tables/receipt.h"

namespace rowan {

struct ForeignKey
{
    QString column;
    /// The title of a table from the same source.
    QString table;
    QString tableColumn;
};
ROWAN_JSON(ForeignKey, column, table, tableColumn)

/// Typed rows in a Parquet file that never changes: an imported table or a result. Safe to copy between
/// threads.
struct Table
{
    /// After the stem, it names the file of what was set aside.
    static inline const QString asideSuffix = u"-aside"_s;

    /// What code calls it.
    QString name;
    /// What its source calls it: the file, sheet or table name.
    QString title;
    QList<Column> columns;
    qint64 rowCount = 0;
    Receipt receipt;
    QList<ForeignKey> foreignKeys;
    /// The same for as long as the source and the way it is read are. Empty for first rows and for results.
    QString version;
    /// The path or address it came from, if any.
    QString location;
    /// For a stack: the locations of its parts.
    QStringList stackedFrom;
    /// The user's own words about it, for the model.
    QString notes;
    /// Only the first rows, shown while the rest is read.
    bool partial = false;
    RemoteTable remote;
    /// Columns whose names are data too: a pivot's, keys of JSON such as a person's name, or a header that
    /// may be a record.
    QStringList columnsNamedByData;
    /// Its header may be its first record, and the user has not said.
    bool headerInDoubt = false;
    /// A sheet that its workbook hides. No model is told of it, or given it, until the user says so.
    bool hidden = false;
    /// For the totals and the like that were taken out of a table: that table's title.
    QString summaryOf;

    /// Keeps the file alive.
    Folder::Ptr folder;
    QString stem;

    bool isValid() const { return folder != nullptr; }
    /// Its rows are on a server, and its file holds only the first few, to be looked at.
    bool isSample() const { return !remote.server.isEmpty(); }
    QString file() const { return folder->file(stem + u".parquet"_s); }
    /// The FROM item that reads it.
    QString scan() const;
};
ROWAN_JSON(Table, name, title, columns, rowCount, receipt, foreignKeys, version, remote, stem,
           columnsNamedByData, headerInDoubt, hidden, summaryOf)

using Tables = QList<Table>;

/// Describes the Parquet file `stem` in `folder`, whose columns are plain.
Result<Table> tableAt(const Folder::Ptr &folder, const QString &stem);
/// Stores the result of one of Rowan's own queries. Columns take their meanings from those of the same name
/// in `like`.
Result<Table> materialize(const QString &query, const QList<Column> &like, const Cancel &cancel);
/// The table with its rows replaced by those of one of Rowan's own queries.
Result<Table> withRowsOf(Table table, const QString &query, const Cancel &cancel);
/// Hands over the first `rows` rows, a page at a time. An empty table gives one empty page.
Result<> forEachPage(const Table &table, qint64 rows, const Cancel &cancel,
                     const std::function<Result<>(const Frame &, bool first)> &use);
/// Rows in file order, with the table's meanings.
Result<Frame> readRows(const Table &table, qint64 first, qint64 count, const Cancel &cancel = {});

/// Every line set aside and every unreadable cell, with its line number. Invalid when there are none.
Result<Table> setAsideRows(const Table &table);

/// "Sales (2024)" as sales_2024, with t_ before a keyword or a digit.
QString tableNameFor(const QString &title);
Tables withoutHidden(Tables tables);
Tables withoutSummaries(Tables tables);

const Table *findTable(const Tables &tables, const QString &name);

} // namespace rowan

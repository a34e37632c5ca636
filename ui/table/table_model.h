#pragma once

#include "base/format.h"
#include "base/jobs.h"
#include "tables/row_view.h"

#include <QAbstractTableModel>
#include <QCache>

namespace rowan {

/// A table's rows through a view, fetched a tile at a time in the background and held in bounded memory.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// QTableView hangs once its height in pixels overflows, so longer tables show this many rows at a time.
    static constexpr qint64 windowRows = 50'000'000;
    /// With more rows than this, a search finds its first page before the rest.
    static constexpr qint64 largeTable = 200'000;

    using QAbstractTableModel::QAbstractTableModel;

    const Table &table() const { return m_table; }
    /// Keeps the view if the columns are the same.
    void setTable(const Table &table);
    const RowView &view() const { return m_view; }
    void setView(const RowView &view);
    /// Null for all rows in file order.
    const RowNumbers &rows() const { return m_rows; }

    /// The view is still being worked out, so `shownRows` may grow.
    bool isSearching() const { return m_searching; }
    qint64 shownRows() const;
    /// Moves the window over `position` among the shown rows, and returns its row in the model.
    int reveal(qint64 position);
    qint64 windowStart() const { return m_windowStart; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void viewChanged();
    /// The first cells of these columns have come.
    void columnsArrived(int first, const rowan::Frame &rows, const QList<rowan::CellStyle> &styles);
    void failed(const rowan::Error &error);

private:
    /// A tile's first row and column.
    using TileKey = std::pair<qint64, int>;

    void search(std::optional<qint64> limit);
    void showRows(const RowNumbers &rows, bool complete);
    void dropTiles();
    void fetchNext();
    void store(TileKey key, const Frame &tile);

    Table m_table;
    RowView m_view;
    RowNumbers m_rows;
    bool m_searching = false;
    qint64 m_windowStart = 0;
    QHash<int, CellStyle> m_styles;
    // data() asks for the tiles it lacks.
    mutable QCache<TileKey, Frame> m_tiles{48};
    mutable QList<TileKey> m_wanted;
    std::optional<TileKey> m_fetching;
    Jobs m_searches;
    Jobs m_fetches;
};

} // namespace rowan

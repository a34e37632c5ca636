#include "ui/table/table_model.h"

#include "ui/widgets/widgets.h"

namespace rowan {

namespace {
constexpr qint64 tileRows = 128;
constexpr int tileColumns = 24;
/// A fast scroll passes many tiles; only the last few are still on screen.
constexpr qsizetype wantedTiles = 4;
constexpr qsizetype shownCharacters = 300;
} // namespace

void TableModel::setTable(const Table &table)
{
    const bool sameColumns = table.columns == m_table.columns;
    const bool sameRows =
        sameColumns && m_table.isValid() && table.isValid() && table.file() == m_table.file();
    if (sameRows) {
        m_table = table;
        return;
    }
    beginResetModel();
    m_table = table;
    m_rows.reset();
    m_windowStart = 0;
    m_styles.clear();
    dropTiles();
    endResetModel();
    setView(sameColumns && !m_view.only ? m_view : RowView());
}

void TableModel::setView(const RowView &view)
{
    m_view = view;
    m_searches.cancel();
    const bool plain = view.filters.empty() && view.search.isEmpty() && view.sortColumn < 0;
    m_searching = false;
    if (plain) {
        showRows(view.only, true);
        return;
    }
    search(m_table.rowCount > largeTable ? std::optional(tileRows) : std::nullopt);
    emit viewChanged();
}

void TableModel::search(std::optional<qint64> limit)
{
    m_searching = true;
    m_searches.start(
        [table = m_table, view = m_view, limit](const Jobs::Context &job) {
            return findRows(table, view, limit, job.cancel);
        },
        [this, limit](const Result<RowNumbers> &rows) {
            if (!rows) {
                emit failed(rows.error());
                setView({});
            } else if (!limit && m_table.rowCount > largeTable && std::ssize(**rows) > tileRows) {
                // The first page is on screen already, and stays where it is.
                beginInsertRows({}, rowCount(), int(std::min<qint64>(std::ssize(**rows), windowRows)) - 1);
                m_rows = *rows;
                m_searching = false;
                endInsertRows();
                emit viewChanged();
            } else {
                showRows(*rows, !limit || std::ssize(**rows) < *limit);
            }
        });
}

void TableModel::showRows(const RowNumbers &rows, bool complete)
{
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        m_windowStart = 0;
        dropTiles();
        endResetModel();
    }
    m_searching = !complete;
    // The whole order is sought only once the first page is in, so that the two do not share the processor.
    if (!complete)
        data(index(0, 0), Qt::DisplayRole);
    emit viewChanged();
}

qint64 TableModel::shownRows() const
{
    return m_rows ? std::ssize(*m_rows) : m_table.rowCount;
}

int TableModel::reveal(qint64 position)
{
    if (position < m_windowStart || position >= m_windowStart + windowRows) {
        beginResetModel();
        m_windowStart =
            std::clamp<qint64>(position - windowRows / 2, 0, std::max<qint64>(0, shownRows() - windowRows));
        endResetModel();
        emit viewChanged();
    }
    return int(position - m_windowStart);
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(std::min(shownRows() - m_windowStart, windowRows));
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(
            Qt::AlignVCenter | (m_table.columns[index.column()].isNumber() ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const qint64 row = m_windowStart + index.row();
    const TileKey key{row / tileRows * tileRows, index.column() / tileColumns * tileColumns};
    const Frame *tile = m_tiles.object(key);
    if (!tile) {
        if (key != m_fetching && !m_wanted.contains(key)) {
            m_wanted.prepend(key);
            m_wanted.resize(std::min(m_wanted.size(), wantedTiles));
            QMetaObject::invokeMethod(const_cast<TableModel *>(this), &TableModel::fetchNext,
                                      Qt::QueuedConnection);
        }
        return {};
    }
    const QString text =
        formatCell(tile->at(row - key.first, index.column() - key.second), m_styles.value(index.column()));
    if (role == Qt::ToolTipRole)
        return text.size() > 24 || text.contains(u'\n') ? plainToolTip(text) : QVariant();
    return shortened(text, shownCharacters).replace(u'\n', u'↵');
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal)
        return role == Qt::DisplayRole ? m_table.columns.value(section).name : QVariant();
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    // A row keeps its number in the table through any sort or filter.
    const qint64 position = m_windowStart + section;
    return role == Qt::DisplayRole && position < shownRows()
               ? formatCount(1 + (m_rows ? m_rows->at(size_t(position)) : position))
               : QVariant();
}

void TableModel::dropTiles()
{
    m_fetches.cancel();
    m_fetching.reset();
    m_wanted.clear();
    m_tiles.clear();
}

void TableModel::fetchNext()
{
    if (m_fetching || m_wanted.isEmpty())
        return;
    const TileKey key = m_wanted.takeFirst();
    m_fetching = key;
    QList<int> columns(std::min(tileColumns, columnCount() - key.second));
    std::ranges::iota(columns, key.second);
    m_fetches.start(
        [table = m_table, rows = m_rows, key, columns](const Jobs::Context &job) {
            Result<Frame> tile = fetchRows(table, rows, key.first, tileRows, columns, job.cancel);
            // Huge cells would make the cache's size unbounded. Copying fetches them whole.
            for (qsizetype row = 0; tile && row < tile->rows.size(); ++row) {
                for (QVariant &cell : tile->rows[row]) {
                    if (cell.typeId() == QMetaType::QString)
                        cell = shortened(cell.toString(), 1500);
                }
            }
            return tile;
        },
        [this, key](const Result<Frame> &tile) {
            m_fetching.reset();
            store(key, tile.value_or(Frame()));
            if (!tile)
                emit failed(tile.error());
            if (m_searching && key == TileKey() && shownRows() == tileRows)
                search({});
            fetchNext();
        });
}

void TableModel::store(TileKey key, const Frame &tile)
{
    m_tiles.insert(key, new Frame(tile));
    if (!m_styles.contains(key.second) && !tile.rows.isEmpty()) {
        QList<CellStyle> styles;
        for (int column = 0; column < tile.columns.size(); ++column)
            m_styles.insert(key.second + column, styles.emplace_back(gridStyleOf(tile, column)));
        emit columnsArrived(key.second, tile, styles);
    }
    const int first = int(std::max<qint64>(key.first - m_windowStart, 0));
    const int last = int(std::min<qint64>(key.first - m_windowStart + tileRows, rowCount())) - 1;
    if (first <= last)
        emit dataChanged(index(first, key.second),
                         index(last, std::min(key.second + tileColumns, columnCount()) - 1));
}

} // namespace rowan

#include "ui/table/table_grid.h"

#include "report/export.h"
#include "report/table_export.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScrollBar>

namespace rowan {

namespace {
constexpr qint64 maxCopiedCells = 1'000'000;
constexpr int widestColumn = 320;

/// The stock header measures and inspects the selection row by row, which millions of rows cannot afford.
class RowHeader : public QHeaderView
{
public:
    explicit RowHeader(const TableModel &model) : QHeaderView(Qt::Vertical), m_model(model)
    {
        setSectionsClickable(true);
    }

    QSize sizeHint() const override
    {
        return {
            fontMetrics().horizontalAdvance(formatCount(std::max<qint64>(m_model.table().rowCount, 100))) +
                18,
            0};
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int row) const override
    {
        painter->fillRect(rect, theme::colors().surface);
        painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), theme::colors().grid);
        painter->setPen(theme::colors().muted);
        painter->setFont(theme::font(0.85));
        painter->drawText(rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          m_model.headerData(row, Qt::Vertical, Qt::DisplayRole).toString());
    }

private:
    const TableModel &m_model;
};
} // namespace

TableGrid::TableGrid(bool full) : m_header(new ColumnHeader(m_model, full))
{
    setHorizontalHeader(m_header);
    setVerticalHeader(new RowHeader(m_model));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    verticalHeader()->setVisible(full);
    setModel(&m_model);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalScrollBar()->setSingleStep(24);
    setWordWrap(false);
    setTabKeyNavigation(false);
    if (!full)
        setProperty("role", u"framed"_s);

    // A header sorts, and does not select its column.
    disconnect(m_header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(m_header, &QHeaderView::sectionEntered, this, nullptr);
    connect(m_header, &QHeaderView::sectionClicked, this, [this](int column) {
        const RowView &view = m_model.view();
        sortBy(view.sortColumn == column && view.descending ? -1 : column,
               view.sortColumn == column && !view.descending);
    });
    connect(m_header, &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (width > 0)
            m_widths[m_model.table().columns.value(column).name] = width;
    });
    connect(&m_model, &TableModel::columnsArrived, this, &TableGrid::fitColumns);
    connect(&m_model, &TableModel::failed, this, &TableGrid::failed);
    connect(&m_model, &TableModel::modelAboutToBeReset, this,
            [this] { m_cursorColumn = currentIndex().column(); });
    connect(&m_model, &TableModel::modelReset, this, &TableGrid::restoreCursor);
}

/// So that the keyboard can go on from a filter to a sort.
void TableGrid::restoreCursor()
{
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(m_model.index(0, m_cursorColumn), QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
}

void TableGrid::sortBy(int column, bool descending)
{
    RowView view = m_model.view();
    view.sortColumn = column;
    view.descending = descending;
    m_model.setView(view);
}

int TableGrid::heightForRows(qint64 count) const
{
    return m_header->sizeHint().height() + int(count) * verticalHeader()->defaultSectionSize() + 14;
}

void TableGrid::fitColumns(int first, const Frame &rows, const QList<CellStyle> &styles)
{
    for (int column = 0; column < rows.columns.size(); ++column) {
        int width = std::max(m_header->widthFor(first + column), 88);
        for (const QVariantList &row : rows.rows.mid(0, 40))
            width = std::max(
                width, fontMetrics().horizontalAdvance(formatCell(row[column], styles[column]).left(60)) +
                           (rows.columns[column].isNumber() ? 40 : 28));
        setColumnWidth(first + column,
                       m_widths.value(rows.columns[column].name, std::min(width, widestColumn)));
    }
}

void TableGrid::copy(bool withHeader)
{
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    QList<int> columns;
    for (int column = range.left(); range.isValid() && column <= range.right(); ++column) {
        if (!isColumnHidden(column))
            columns << column;
    }
    if (columns.isEmpty())
        return;
    if (qint64(range.height()) * columns.size() > maxCopiedCells) {
        emit failed(
            {Tr::tr("That is more than the %1 cells that can be copied.").arg(formatCount(maxCopiedCells)),
             Tr::tr("Save the table as a file instead.")});
        return;
    }
    m_copying.replace(
        [table = m_model.table(), rows = m_model.rows(), first = m_model.windowStart() + range.top(),
         count = range.height(), columns, withHeader](const Jobs::Context &job) {
            return fetchRows(table, rows, first, count, columns, job.cancel)
                .transform([withHeader](const Frame &cells) {
                    // Mail and documents want a table. One cell is just text, and many are for a spreadsheet.
                    const qsizetype size = cells.rows.size() * cells.columns.size();
                    return Copy{toClipboardText(cells, withHeader),
                                size > 1 && size <= 50'000 ? toClipboardHtml(cells, withHeader) : QString()};
                });
        },
        [this](const Result<Copy> &text) {
            if (!text) {
                emit failed(text.error());
                return;
            }
            setClipboard(text->text, text->html);
            emit done(Tr::tr("Cells copied"));
        });
}

void TableGrid::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy(selectionModel()->selection().value(0).height() == m_model.rowCount() && m_model.rowCount() > 1);
    // Typing would search every row, one by one.
    else if (event->text().isEmpty() || !event->text().at(0).isPrint() ||
             event->modifiers() & Qt::ControlModifier)
        QTableView::keyPressEvent(event);
}

} // namespace rowan

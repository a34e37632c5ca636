#include "import/layout/panels.h"

#include "import/layout/shape.h"
#include "import/report/labels.h"

namespace rowan {

namespace {
std::vector<Row> sliced(std::span<const Row> rows, size_t first, size_t end)
{
    std::vector<Row> slices(rows.begin(), rows.end());
    for (Row &row : slices) {
        const size_t start = std::min(first, row.cells.size());
        row.cells = row.cells.subspan(start, std::min(end, row.cells.size()) - start);
        row.declared = row.declared.substr(std::min(start, row.declared.size()), row.cells.size());
    }
    return slices;
}

class ColumnRange : public RowSource
{
public:
    ColumnRange(std::unique_ptr<RowSource> source, size_t first, size_t end)
        : m_source(std::move(source)), m_first(first), m_end(end),
          m_rows(sliced(m_source->rows(), first, end))
    {
    }

    std::span<const Row> rows() const override { return m_rows; }
    Result<> advance(size_t used) override
    {
        TRY(m_source->advance(used));
        m_rows = sliced(m_source->rows(), m_first, m_end);
        return {};
    }
    bool atEnd() const override { return m_source->atEnd(); }
    double progress() const override { return m_source->progress(); }
    qint64 blockBytes() const override { return m_source->blockBytes(); }
    void describe(Receipt &receipt) const override { m_source->describe(receipt); }

private:
    std::unique_ptr<RowSource> m_source;
    size_t m_first;
    size_t m_end;
    std::vector<Row> m_rows;
};

/// The rows of a table within a slice: from its header up to the first blank one.
struct Panel
{
    size_t first = 0;
    size_t end = 0;
    std::vector<std::string_view> names;
    bool startsWithLabels = false;
    bool endsInTotal = false;
    bool resumes = false;
};

std::optional<Panel> panelIn(std::span<const Row> rows)
{
    const auto top = std::ranges::find_if(rows, [](const Row &row) { return row.filled() >= 2; });
    const auto bottom = std::find_if(top, rows.end(), [](const Row &row) { return row.isBlank(); });
    if (bottom - top < 3 || !opensTable({top, bottom}))
        return std::nullopt;
    Panel panel{size_t(top - rows.begin()), size_t(bottom - rows.begin())};
    std::ranges::copy_if(top->cells, std::back_inserter(panel.names),
                         [](std::string_view cell) { return !cell.empty(); });
    const auto label =
        size_t(std::ranges::find_if_not(top[1].cells, &std::string_view::empty) - top[1].cells.begin());
    panel.startsWithLabels = top[1].read(label).kind != CellKind::Number || top->cell(label) == "Year";
    panel.endsInTotal = readRowLabel(bottom[-1].cell(label)).kind == RowLabel::Kind::Total;
    const auto again = std::find_if(bottom, rows.end(), [](const Row &row) { return row.filled() >= 2; });
    panel.resumes = again != rows.end() && !opensTable({again, rows.end()});
    return panel;
}
} // namespace

std::optional<size_t> findGapBetweenTables(std::span<const Row> head)
{
    constexpr size_t mostColumns = 200;
    head = head.first(std::min<size_t>(head.size(), 1000));
    const auto isEmpty = [head](size_t column) {
        return std::ranges::all_of(head, [column](const Row &row) { return row.cell(column).empty(); });
    };
    size_t width = 0;
    for (const Row &row : head)
        width = std::max(width, std::min(row.cells.size(), mostColumns));
    for (size_t gap = 2; gap + 2 < width; ++gap) {
        if (!isEmpty(gap) || isEmpty(gap - 1))
            continue;
        size_t end = gap + 1;
        while (end < width && isEmpty(end))
            ++end;
        while (end < width && !isEmpty(end))
            ++end;
        const std::optional<Panel> left = panelIn(sliced(head, 0, gap));
        const std::optional<Panel> right = panelIn(sliced(head, gap + 1, end));
        // A mere spacer has the same rows on both sides, and no second column of labels.
        if (left && right && right->startsWithLabels && !right->resumes &&
            (left->first != right->first || left->end != right->end || left->names[0] == right->names[0] ||
             left->names.back() == right->names.back() || right->endsInTotal))
            return gap;
    }
    return std::nullopt;
}

std::unique_ptr<RowSource> someColumnsOf(std::unique_ptr<RowSource> source, size_t first, size_t end)
{
    return std::make_unique<ColumnRange>(std::move(source), first, end);
}

} // namespace rowan

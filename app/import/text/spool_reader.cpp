#include "import/text/spool.h"

#include "import/refusals.h"
#include "import/text/spool_record.h"

#include <map>

namespace rowan {

namespace {
class SpoolReader : public RowSource
{
public:
    explicit SpoolReader(const Sheet &sheet)
        : m_sheet(sheet), m_file(sheet.path), m_width(sheet.places.empty() ? 1 : sheet.places.back() + 1)
    {
    }

    Result<> open(qint64 firstLine)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return cannotCache(m_file.errorString());
        TRY(advance(0));
        while (!m_rows.empty() && m_rows[0].line < firstLine)
            TRY(advance(
                size_t(std::ranges::lower_bound(m_rows, firstLine, {}, &Row::line) - m_rows.begin())));
        return {};
    }

    std::span<const Row> rows() const override { return m_rows; }
    bool atEnd() const override { return m_file.pos() == m_file.size() && m_starts.back() == m_bytes.size(); }
    double progress() const override { return double(m_file.pos() + 1) / double(m_file.size() + 1); }
    qint64 blockBytes() const override { return qint64(m_starts.back()) + std::ssize(m_cells); }

    Result<> advance(size_t used) override
    {
        constexpr size_t cellsInBlock = 40'000;
        const size_t wanted = std::max({(m_rows.size() - used) * 2, cellsInBlock / m_width, size_t(100)});
        m_bytes.erase(0, m_starts[used]);
        m_starts = {0};
        while (m_starts.size() <= wanted && TRY(holds(m_starts.back() + sizeof(SpooledRow)))) {
            std::string_view rest = std::string_view(m_bytes).substr(m_starts.back());
            const size_t end = m_starts.back() + sizeof(SpooledRow) + takeRecord<SpooledRow>(rest).bytes;
            if (!TRY(holds(end)))
                return cannotCache(m_file.errorString());
            m_starts.push_back(end);
        }
        unpackRows();
        fillMergedLabels();
        return {};
    }

private:
    /// Reads on until there are that many bytes. False if the file ends first.
    Result<bool> holds(size_t bytes)
    {
        constexpr size_t piece = 256'000;
        while (m_bytes.size() < bytes && m_file.pos() < m_file.size()) {
            const QByteArray more = m_file.read(qint64(std::max(piece, bytes - m_bytes.size())));
            if (more.isEmpty())
                return cannotCache(m_file.errorString());
            m_bytes += QByteArrayView(more);
        }
        return m_bytes.size() >= bytes;
    }

    void unpackRows()
    {
        const size_t count = m_starts.size() - 1;
        m_cells.assign(count * m_width, {});
        m_declared.assign(count * m_width, char(Declared::Written));
        m_rows.clear();
        for (size_t row = 0; row < count; ++row) {
            std::string_view rest =
                std::string_view(m_bytes).substr(m_starts[row], m_starts[row + 1] - m_starts[row]);
            const auto record = takeRecord<SpooledRow>(rest);
            while (!rest.empty()) {
                const auto cell = takeRecord<SpooledCell>(rest);
                const size_t at = row * m_width + m_sheet.places[cell.column];
                m_cells[at] = rest.substr(0, cell.bytes);
                m_declared[at] = char(cell.declared);
                rest.remove_prefix(cell.bytes);
            }
            m_rows.push_back({std::span(m_cells).subspan(row * m_width, m_width), m_cells[row * m_width],
                              record.line, std::string_view(m_declared).substr(row * m_width, m_width),
                              record.style});
        }
    }

    /// A label merged down several rows belongs to each. A merged figure must still count once.
    void fillMergedLabels()
    {
        for (const MergedCells &merge : m_sheet.merges) {
            if (size_t(merge.column) >= m_sheet.places.size())
                continue;
            for (auto row = std::ranges::lower_bound(m_rows, merge.top, {}, &Row::line);
                 row != m_rows.end() && row->line <= merge.bottom; ++row) {
                const size_t column = m_sheet.places[size_t(merge.column)];
                if (row->line == merge.top) {
                    const Cell cell = row->read(column);
                    const bool isYear = cell.text.size() == 4 &&
                                        (cell.text.starts_with("19") || cell.text.starts_with("20")) &&
                                        column < 3;
                    m_labels.try_emplace(
                        &merge, cell.kind != CellKind::Number || isYear ? cell.text : std::string_view(),
                        row->style.indent);
                } else if (row->cell(column).empty() && !row->isBlank()) {
                    const auto &[label, indent] = m_labels[&merge];
                    m_cells[size_t(row - m_rows.begin()) * m_width + column] = label;
                    row->style.indent = std::max(row->style.indent, indent);
                }
            }
        }
    }

    const Sheet &m_sheet;
    QFile m_file;
    size_t m_width;
    std::string m_bytes;
    /// Where in those bytes each row starts, and the last ends.
    std::vector<size_t> m_starts{0};
    std::vector<std::string_view> m_cells;
    std::string m_declared;
    std::vector<Row> m_rows;
    /// With their indents.
    std::map<const MergedCells *, std::pair<std::string, quint8>> m_labels;
};
} // namespace

Result<std::unique_ptr<RowSource>> openSpool(const Sheet &sheet, qint64 firstLine)
{
    auto reader = std::make_unique<SpoolReader>(sheet);
    TRY(reader->open(firstLine));
    return reader;
}

} // namespace rowan

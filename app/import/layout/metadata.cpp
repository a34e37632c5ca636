#include "import/layout/header.h"

#include "base/vocabulary.h"

namespace rowan {

namespace {
QStringList textsOf(const Row &row)
{
    QStringList texts;
    for (const std::string_view cell : row.cells)
        texts << fromUtf8(cell).simplified().left(500);
    return texts;
}

bool allFilledAre(const Row &row, const std::function<bool(std::string_view)> &test)
{
    return row.filled() >= 2 && std::ranges::all_of(row.cells, [&test](std::string_view cell) {
               return cell.empty() || test(cell);
           });
}

/// A survey tool's row of settings, or a row of types, after the names and perhaps the questions.
std::optional<Header> overRowForPrograms(std::span<const Row> head)
{
    static const WordSet types(
        "string str text varchar char int integer bigint float double decimal numeric number date datetime timestamp bool boolean");
    const auto isForPrograms = [](const Row &row) {
        return allFilledAre(row, [](std::string_view cell) {
            return cell.starts_with("{\"") || types.contains(asciiLower(cell));
        });
    };
    for (size_t index = 1; index < std::min<size_t>(head.size() - 1, 3); ++index) {
        if (head[index].cells.size() == head[0].cells.size() && head[index].filled() == head[0].filled() &&
            isForPrograms(head[index]) && !isForPrograms(head[index + 1]) && !isForPrograms(head[0]) &&
            head[index + 1].filled() > 0 && Cell(head[1].cell(0)).kind == CellKind::Word &&
            std::ranges::count_if(head.first(std::min<size_t>(head.size(), 20)), isForPrograms) == 1)
            return Header{.rowCount = 1,
                          .metadataRows = index,
                          .labels = index == 2 ? textsOf(head[1]) : QStringList()};
    }
    return std::nullopt;
}

/// Time series: "Unit", "Frequency" and "Series ID" stand where the dates will.
std::optional<Header> overLabelledRows(std::span<const Row> head, const Shape &shape)
{
    static const Vocabulary units(u"unit units einheit unidade unidad unité 单位");
    static const Vocabulary facts(
        u"frequency series source type description multiplier currency mnemonic identifier code notes frequenz quelle fonte 频率 来源");
    static const Vocabulary periods(u"date time year month quarter period datum jahr data ano 日期");
    constexpr size_t mostRows = 40;
    size_t data = 0;
    while (data < std::min(head.size(), mostRows) &&
           !(head[data].read(0).isValue() && shape.fit(head[data]).words == 0 && head[data].filled() >= 2))
        ++data;
    if (!shape.holdsValues(0) || data < 2 || data == std::min(head.size(), mostRows) ||
        periods.foundIn(fromUtf8(head[data - 1].cell(0))))
        return std::nullopt;
    const auto isFull = [&](size_t index) {
        return head[index].cells.size() == shape.width() && head[index].filled() * 2 > shape.filled();
    };
    size_t top = data;
    while (top > 0 && isFull(top - 1) && (top == data || !head[top].cell(0).empty()) &&
           !head[top - 1].read(0).isValue())
        --top;
    if (data - top < 2)
        return std::nullopt;
    Header header{.firstRow = top, .rowCount = 1, .metadataRows = data - top - 1};
    size_t known = 0;
    for (const Row &row : head.subspan(top + 1, header.metadataRows)) {
        const QString label = fromUtf8(row.cell(0));
        known += units.foundIn(label) || facts.foundIn(label);
        if (units.foundIn(label))
            header.units = textsOf(row);
    }
    return known * 2 >= header.metadataRows ? std::optional(header) : std::nullopt;
}
} // namespace

std::optional<Header> findHeaderOverMetadata(std::span<const Row> head, const Shape &shape)
{
    return overRowForPrograms(head).or_else([&] { return overLabelledRows(head, shape); });
}

} // namespace rowan

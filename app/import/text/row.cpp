#include "import/text/row.h"

namespace rowan {

namespace {
bool holdsText(std::string_view cell)
{
    return !trimmed(cell).empty();
}
} // namespace

bool Row::isBlank() const
{
    return std::ranges::none_of(cells, holdsText);
}

size_t Row::filled() const
{
    return size_t(std::ranges::count_if(cells, holdsText));
}

size_t Row::extent() const
{
    size_t end = cells.size();
    while (end > 0 && !holdsText(cells[end - 1]))
        --end;
    return end;
}

int Row::indentOf(size_t column) const
{
    if (!declared.empty())
        return style.indent;
    const std::string_view label = trimmed(cell(column));
    // A cell whose quotes were rewritten lies elsewhere, and keeps its own padding.
    const bool inText = std::less_equal()(text.data(), label.data()) &&
                        std::less()(label.data(), std::to_address(text.end()));
    const std::string_view around = inText ? text : cell(column);
    std::string_view before = around.substr(0, label.empty() ? 0 : size_t(label.data() - around.data()));
    int indent = 0;
    while (takeSuffix(before, " ") || takeSuffix(before, "\u00a0") || takeSuffix(before, "\u3000"))
        ++indent;
    return indent;
}

std::string Row::shown() const
{
    if (declared.empty())
        return std::string(text);
    return cells.first(extent()) | std::views::join_with(',') | std::ranges::to<std::string>();
}

} // namespace rowan

#include "import/formats/json_shapes.h"

namespace rowan {

namespace {
bool isListOf(const Json &list, bool (Json::*test)() const noexcept)
{
    return list.is_array() && !list.empty() && std::ranges::all_of(list, test);
}

/// The names for rows of `width` cells, from a list of names or of descriptions that stands beside or above
/// them.
std::optional<std::vector<std::string>> columnNamesIn(const Json &object, size_t width, int depth = 0)
{
    static const QStringList listKeys =
        u"columns cols fields header headers columnheaders column_names columnnames schema meta"_s.split(
            u' ');
    for (const auto &[key, list] : object.items()) {
        if (auto found = list.is_object() && depth < 3 ? columnNamesIn(list, width, depth + 1) : std::nullopt)
            return found;
        if (!list.is_array() || list.size() != width ||
            !listKeys.contains(fromUtf8(key), Qt::CaseInsensitive))
            continue;
        std::vector<std::string> names;
        for (const Json &column : list) {
            QString name = column.is_number() ? fromUtf8(column.dump()) : textOf(column);
            for (const char *field : {"name", "label", "title", "id", "field", "text"})
                name = name.isEmpty() ? textAt(column, field) : name;
            if (!name.isEmpty() && !std::ranges::contains(names, name.toStdString()))
                names.push_back(name.toStdString());
        }
        if (names.size() == width)
            return names;
    }
    return std::nullopt;
}

std::optional<Json> fromNamedRows(const Json &object)
{
    for (const Json &rows : object) {
        const auto names =
            isListOf(rows, &Json::is_array) ? columnNamesIn(object, rows[0].size()) : std::nullopt;
        if (!names || std::ranges::any_of(rows, [&](const Json &row) { return row.size() > names->size(); }))
            continue;
        // pandas keeps the rows' labels beside them.
        const Json &index = member(object, "index");
        const bool labelled = index.size() == rows.size() && isListOf(index, &Json::is_string);
        Json records = Json::array();
        for (const Json &row : rows) {
            Json record = labelled ? Json{{"index", index[records.size()]}} : Json::object();
            for (size_t column = 0; column < row.size(); ++column)
                record[(*names)[column]] = row[column];
            records.push_back(std::move(record));
        }
        return records;
    }
    return std::nullopt;
}

std::optional<Json> fromColumns(const Json &object)
{
    size_t length = 0, columns = 0;
    for (const Json &value : object) {
        if (value.is_structured() &&
            (!isListOf(value, &Json::is_primitive) || (columns++ > 0 && value.size() != length)))
            return std::nullopt;
        length = value.is_structured() ? value.size() : length;
    }
    if (columns < 2 || length < 2)
        return std::nullopt;
    Json records(length, Json::object());
    for (const auto &[key, value] : object.items()) {
        for (size_t row = 0; row < length; ++row)
            records[row][key] = value.is_array() ? value[row] : value;
    }
    return records;
}

/// {"2024-01-05": {...}, "2024-01-06": {...}}: three or more objects with the same fields.
std::optional<Json> fromKeyedRecords(const Json &object)
{
    const auto isLikeFirst = [&object](const Json &record) {
        return record.is_object() && !record.empty() && !object.front().empty() &&
               record.begin().key() == object.front().begin().key();
    };
    if (object.size() < 3 || !object.front().is_object() || !std::ranges::all_of(object, isLikeFirst))
        return std::nullopt;
    Json records = Json::array();
    for (const auto &[key, record] : object.items())
        records.emplace_back(Json{{"key", key}}).update(record);
    return records;
}

/// Adds the tables under `value` to `tables`. True if one of them had to be reshaped.
bool collectTables(const Json &value, const std::string &path, Json &tables)
{
    const auto below = [&path](const std::string &key) { return path.empty() ? key : path + '.' + key; };
    const auto holdsRecords = [](const Json &item) { return isListOf(item, &Json::is_object); };
    if (value.is_array() && !value.empty()) {
        // The World Bank sends the page's details, and then the records.
        if (value.size() == 2 && value[0].is_object() && holdsRecords(value[1])) {
            tables[path] = value[1];
            return true;
        }
        // One result that only wraps the records.
        const auto wrapsMany = [&](const Json &inner) {
            return (holdsRecords(inner) && inner.size() > 2) || isListOf(inner, &Json::is_array);
        };
        if (!path.empty() && value.size() == 1 && value[0].is_object() &&
            std::ranges::any_of(value[0], wrapsMany) && value[0].size() <= 4) {
            collectTables(value[0], path, tables);
            return true;
        }
        if (value[0].is_structured())
            tables[path] = value;
    }
    if (!value.is_object())
        return false;
    std::optional<Json> records = fromNamedRows(value).or_else([&] { return fromColumns(value); });
    // At the top, the flattener knows keyed records from pandas' columns.
    records = records || path.empty() ? records : fromKeyedRecords(value);
    if (records) {
        tables[path] = *records;
        return true;
    }
    bool reshaped = false;
    for (const auto &[key, inner] : value.items())
        reshaped = collectTables(inner, below(key), tables) || reshaped;
    return reshaped;
}
} // namespace

std::optional<Json> asListsOfRecords(const Json &document)
{
    Json tables = Json::object();
    return collectTables(document, {}, tables) ? std::optional(tables) : std::nullopt;
}

} // namespace rowan

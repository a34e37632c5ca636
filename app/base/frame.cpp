#include "base/frame.h"

#include "base/format.h"

namespace rowan {

void to_json(Json &json, const Column &column)
{
    json = {{"name", column.name}, {"type", column.type}, {"meaning", column.meaning}};
    if (column.exactPlaces > 0)
        json["exactPlaces"] = column.exactPlaces;
    if (!column.label.isEmpty())
        json["label"] = column.label;
    if (column.added)
        json["added"] = true;
}

void from_json(const Json &json, Column &column)
{
    // Formats 1 and 2 have only a unit.
    column = {textAt(json, "name"),
              json.value("type", ColumnType::Text),
              json.value("meaning", Meaning::ofUnit(textAt(json, "unit"))),
              json.value("exactPlaces", 0),
              textAt(json, "label"),
              json.value("added", false)};
}

int indexOf(const QList<Column> &columns, const QString &name)
{
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int index = 0; index < columns.size(); ++index) {
            if (columns[index].name.compare(name, sensitivity) == 0)
                return index;
        }
    }
    return -1;
}

QStringList namesOf(const QList<Column> &columns)
{
    QStringList names;
    for (const Column &column : columns)
        names.append(column.name);
    return names;
}

QString sqlType(const Column &column)
{
    constexpr std::array names{"VARCHAR", "BIGINT", "DOUBLE", "BOOLEAN", "DATE", "TIMESTAMP", "TIME"};
    return column.exactPlaces > 0 ? u"DECIMAL(18,%1)"_s.arg(column.exactPlaces)
                                  : QString::fromLatin1(names.at(size_t(column.type)));
}

Json toJson(const QVariant &cell)
{
    switch (cell.typeId()) {
    case QMetaType::UnknownType:
        return nullptr;
    case QMetaType::Bool:
        return cell.toBool();
    case QMetaType::LongLong:
        return cell.toLongLong();
    case QMetaType::Double:
        return std::isfinite(cell.toDouble()) ? Json(cell.toDouble()) : Json();
    default:
        return exactText(cell);
    }
}

Json rowsToJson(const Frame &frame)
{
    Json rows = Json::array();
    for (const QVariantList &row : frame.rows) {
        Json &cells = rows.emplace_back(Json::array());
        for (const QVariant &cell : row)
            cells.push_back(toJson(cell));
    }
    return rows;
}

} // namespace rowan

#include "chart/spec.h"

#include <array>

namespace rowan {

namespace {

constexpr std::array<std::pair<ChartType, QStringView>, 10> namedTypes{{
    {ChartType::Bar, u"bar"},
    {ChartType::Line, u"line"},
    {ChartType::Area, u"area"},
    {ChartType::Scatter, u"scatter"},
    {ChartType::Pie, u"pie"},
    {ChartType::Histogram, u"histogram"},
    {ChartType::Box, u"box"},
    {ChartType::Heatmap, u"heatmap"},
    {ChartType::Map, u"map"},
    {ChartType::Regions, u"regions"},
}};

QString chartTypeName(ChartType wanted)
{
    for (const auto &[type, name] : namedTypes) {
        if (type == wanted)
            return name.toString();
    }
    return {};
}

} // namespace

QStringList chartTypeNames()
{
    QStringList names;
    for (const auto &[type, name] : namedTypes)
        names << name.toString();
    return names;
}

std::optional<ChartType> chartTypeFromName(const QString &name)
{
    for (const auto &[type, known] : namedTypes) {
        if (known == name.toLower())
            return type;
    }
    return std::nullopt;
}

std::optional<ChartSpec> chartFromJson(const Json &json)
{
    return chartTypeFromName(textAt(json, "type")).transform([&json](ChartType type) {
        return ChartSpec{type,
                         textsAt(json, "x").value(0),
                         textsAt(json, "y"),
                         textAt(json, "series"),
                         textAt(json, "color"),
                         textAt(json, "size"),
                         textAt(json, "label"),
                         member(json, "stacked") == true,
                         textAt(json, "title").simplified().left(200)};
    });
}

Json chartToJson(const ChartSpec &spec)
{
    Json json{{"type", chartTypeName(spec.type)}, {"x", spec.x}, {"y", spec.y}};
    for (const auto &[key, column] : {std::pair{"series", spec.series},
                                      {"color", spec.color},
                                      {"size", spec.size},
                                      {"label", spec.label}}) {
        if (!column.isEmpty())
            json[key] = column;
    }
    if (spec.stacked)
        json["stacked"] = true;
    return json;
}

} // namespace rowan

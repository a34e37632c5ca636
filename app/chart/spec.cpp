#include "chart/spec.h"

namespace rowan {

QStringList chartTypeNames()
{
    return u"bar line area scatter pie histogram box heatmap map regions"_s.split(u' ');
}

std::optional<ChartType> chartTypeFromName(const QString &name)
{
    const qsizetype index = chartTypeNames().indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(ChartType(index));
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
    Json json{{"type", chartTypeNames().at(int(spec.type))}, {"x", spec.x}, {"y", spec.y}};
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

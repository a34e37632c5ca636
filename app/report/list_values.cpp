#include "report/list_values.h"

#include "report/document.h"

namespace rowan {

namespace {
using Type = QuestionList::Type;

Result<Json> encodedPicture(const Outcome &answer, const DrawChart &draw, const Cancel &cancel)
{
    constexpr qsizetype mostCharacters = 100'000;
    constexpr int narrowest = 400;
    const auto part = std::ranges::find_if(answer.parts, [](const AnswerPart &candidate) {
        return !candidate.images.isEmpty() || !candidate.charts.isEmpty();
    });
    if (part == answer.parts.end())
        return fail(Tr::tr("The answer has no chart."));
    const QImage figure = QImage::fromData(part->images.value(0), "PNG");
    const ChartData chart =
        figure.isNull() ? TRY(loadChart(part->result, part->charts.value(0), {}, cancel)) : ChartData();
    // Fewer colours harm a chart less than fewer pixels do.
    for (const double scale : {1.5, 1.25, 1.0, 0.8, 0.65, 0.5}) {
        const int width = std::min(figure.width(), int(800 * scale));
        const QImage image = figure.isNull()
                                 ? TRY(draw(chart, scale))
                                 : figure.scaledToWidth(std::max(width, std::min(narrowest, figure.width())),
                                                        Qt::SmoothTransformation);
        for (const bool fewColours : {false, true}) {
            const QImage opaque = image.convertToFormat(QImage::Format_RGB32);
            const QByteArray text =
                pngOf(fewColours ? opaque.convertToFormat(QImage::Format_Indexed8,
                                                          Qt::ThresholdDither | Qt::AvoidDither)
                                 : image)
                    .toBase64();
            if (text.size() <= mostCharacters)
                return text.toStdString();
        }
    }
    return fail(Tr::tr("The picture cannot be made small enough and stay legible."));
}

std::optional<Json> converted(const QVariant &cell, Type type)
{
    const bool number = cell.typeId() == QMetaType::LongLong ||
                        (cell.typeId() == QMetaType::Double && std::isfinite(cell.toDouble()));
    const double value = cell.toDouble();
    if (type == Type::String && !cell.isNull())
        return Json(exactText(cell));
    if (type == Type::Number && number)
        return toJson(cell);
    // A double holds every whole number only up to about 9e15.
    if (type == Type::Integer && number &&
        (cell.typeId() == QMetaType::LongLong || (value == std::round(value) && std::abs(value) < 9e15)))
        return Json(cell.toLongLong());
    static const QHash<QString, bool> truths{{u"true"_s, true},   {u"yes"_s, true}, {u"1"_s, true},
                                             {u"false"_s, false}, {u"no"_s, false}, {u"0"_s, false}};
    const auto truth = truths.constFind(exactText(cell).toLower());
    return type == Type::Boolean && truth != truths.cend() ? std::optional(Json(*truth)) : std::nullopt;
}

bool isNatural(const Column &column, Type type)
{
    if (type == Type::String)
        return !column.isNumber();
    return type == Type::Boolean ? column.type == ColumnType::Boolean : column.isNumber();
}

/// The column of that name, or else the only one that could be meant; in the only row, or the one that the
/// sentence quotes.
Result<QVariant> cellFor(const QuestionList::Item &item, const AnswerPart &part)
{
    const Frame &head = part.rows.head;
    if (part.rows.rowCount == 0)
        return fail(Tr::tr("The result has no rows."));
    int column = head.columns.size() == 1 ? 0 : indexOf(head.columns, item.name);
    const auto natural = [&item](const Column &candidate) { return isNatural(candidate, item.type); };
    if (column < 0 && std::ranges::count_if(head.columns, natural) == 1)
        column = int(std::ranges::find_if(head.columns, natural) - head.columns.begin());
    if (column < 0)
        return fail(
            Tr::tr("No column of the result is plainly the one: %1.").arg(namesOf(head.columns).join(u", ")));
    if (part.rows.rowCount == 1)
        return head.at(0, column);
    const auto quoted = std::ranges::find(part.text.values, column, &Slot::column);
    if (quoted == part.text.values.end() || quoted->row < 0 || quoted->row >= head.rows.size())
        return fail(Tr::tr("The result has %1 rows, where one value was wanted.")
                        .arg(formatCount(part.rows.rowCount)));
    return head.at(quoted->row, column);
}
} // namespace

Result<Json> valueFor(const QuestionList::Item &item, const Outcome &answer, const DrawChart &draw,
                      const Cancel &cancel)
{
    if (answer.error)
        return std::unexpected(*answer.error);
    if (answer.status == Outcome::Status::Clarify)
        return fail(Tr::tr("The model asked back: %1").arg(answer.plainText()));
    if (item.type == Type::Sentence)
        return answer.plainText();
    if (answer.parts.isEmpty())
        return fail(Tr::tr("Nothing was computed: %1").arg(answer.plainText()));
    if (item.type == Type::Png)
        return encodedPicture(answer, draw, cancel);
    const auto named = std::ranges::find_if(answer.parts, [&item](const AnswerPart &part) {
        return indexOf(part.result.columns, item.name) >= 0;
    });
    const QVariant cell = TRY(cellFor(item, named == answer.parts.end() ? answer.parts.first() : *named));
    if (const auto value = converted(cell, item.type))
        return *value;
    return fail(
        cell.isNull()
            ? Tr::tr("The result is blank.")
            : Tr::tr("The result, %1, is not of the declared type.").arg(shortened(exactText(cell), 80)));
}

} // namespace rowan

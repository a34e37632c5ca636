#include "tests/fuzz/parsers.h"

#include "answer/figures.h"
#include "chat/question_list.h"
#include "import/cells/convert.h"
#include "import/cells/tally.h"
#include "import/layout/body.h"
#include "import/layout/panels.h"
#include "import/report/tidy_table.h"
#include "import/text/converter.h"
#include "import/text/dialect.h"
#include "llm/event_stream.h"
#include "llm/protocols/protocol.h"

namespace rowan::testing {

namespace {
const char *events(const QByteArray &input)
{
    const auto inPieces = [&input](qsizetype size) {
        EventStream stream;
        QByteArrayList found;
        for (qsizetype at = 0; at < input.size(); at += size)
            found += stream.feed(input.mid(at, size));
        return found + stream.finish();
    };
    const QByteArrayList whole = inPieces(input.size());
    if (whole != inPieces(1 + input.size() % 7))
        return "The events depend on where the network cut them";
    for (const Protocol *protocol :
         {&openAiProtocol(), &anthropicProtocol(), &geminiProtocol(), &ollamaProtocol()}) {
        Assembly assembly;
        QList<ListedModel> models;
        for (const QByteArray &event : whole) {
            protocol->read(parseJson(event), assembly);
            protocol->readModels(parseJson(event), models);
        }
        const Usage &usage = assembly.reply.usage;
        if (usage.promptTokens < 0 || usage.completionTokens < 0 || usage.tokens() < 0 ||
            assembly.reportedCost.value_or(0) < 0)
            return "A reply gives money back, which would lift the spending caps";
    }
    return nullptr;
}

const char *steps(const QByteArray &input)
{
    const QString reply = QString::fromUtf8(input);
    draftCode(reply);
    const Result<Step> step = parseStep(reply);
    if (!step)
        return nullptr;
    if (step->parts.isEmpty() || step->parts.size() > Step::maxParts)
        return "A step has no part, or too many";
    if (step->action == Step::Action::Answer &&
        std::ranges::any_of(step->parts, &QString::isEmpty, &StepPart::code))
        return "An answer has a part with no code";
    const Result<Step> replayed = parseStep(stepToText(*step));
    return !replayed || replayed->action != step->action ? "A step does not survive being replayed" : nullptr;
}

const char *slotsInText(const QByteArray &input)
{
    const Frame frame{{{u"region"_s},
                       {u"total"_s, ColumnType::Decimal, Meaning::ofUnit(u"$"_s)},
                       {u"n"_s, ColumnType::Integer},
                       {u"a \"b\""_s, ColumnType::Date}},
                      {{u"{n} \uE0007\uE001"_s, 1e-7, std::numeric_limits<qint64>::min(), QDate(1, 1, 1)},
                       {QVariant(), qQNaN(), qint64(2024), QVariant()},
                       {u"West"_s, -1e300, qint64(0), QDate(2024, 2, 29)}}};
    for (const SlotRows &rows : {SlotRows{frame, {}, 3}, {frame, frame.rows, 5000}, {{frame.columns}}}) {
        const Result<FilledText> text = fillSlots(QString::fromUtf8(input), rows);
        if (!text)
            continue;
        if (text->markdown.count(FilledText::open) != text->values.size() ||
            text->prose().contains(FilledText::open))
            return "The text and its values are out of step";
        for (const Slot &slot : text->values) {
            if (slot.row >= rows.rowCount || !text->plain().contains(slot.text))
                return "A value is lost, or comes from no row";
        }
        FigureRule().violations(text->prose());
    }
    return nullptr;
}

/// The first line names a column, and the others are its cells.
const char *readings(const QByteArray &input)
{
    const QByteArrayList lines = QString::fromUtf8(input).toUtf8().split('\n');
    Tally tally;
    for (const QByteArray &line : lines.mid(1)) {
        const Cell cell{QByteArrayView(line)};
        tally.add(cell);
        for (const CellKind expected : {CellKind::Date, CellKind::Boolean}) {
            if (Cell(QByteArrayView(line), expected).kind != cell.kind)
                return "What a cell is depends on what was expected";
        }
        if (cell.kind == CellKind::Number &&
            !std::isfinite(cell.number.point.real + 0 * cell.number.comma.real))
            return "A number is not finite";
    }
    const Reading reading = decideReadings({{QString::fromUtf8(lines[0]), true, &tally}}, {}, {}).first();
    if (reading.type == ColumnType::Text)
        return nullptr;
    ColumnBuffer column(reading.type);
    for (const QByteArray &line : lines.mid(1))
        appendValue(Cell(QByteArrayView(line)), reading, column);
    return column.size() * 2 <= tally.filled() ? "A reading blanks half of its column" : nullptr;
}

const char *lists(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    const Result<QuestionList> list = QuestionList::parse(text);
    if (!list)
        return QuestionList::looksLikeOne(text) ? "A text that looks like a list is none" : nullptr;
    QSet<QString> names;
    for (const auto &[item, request] : std::views::zip(list->items, list->questions())) {
        if (request.text.trimmed().isEmpty())
            return "A question is blank";
        names << item.name;
    }
    return names.size() != list->items.size() ? "Two items share a key" : nullptr;
}

/// A whole text file, from its dialect to its typed columns.
const char *tables(const QByteArray &input)
{
    const std::string text = QString::fromUtf8(input).toStdString();
    Splitter splitter(sniffDialect(text, true, {}));
    splitter.split(text, true, 1);
    const std::span<const Row> rows = splitter.rows();
    if (std::ranges::all_of(rows, &Row::isBlank))
        return nullptr;
    const Shape shape(rows);
    const Header header = findHeader(rows, shape, {});
    if (header.firstRow >= rows.size() || header.names.isEmpty())
        return "The table starts nowhere, or has no column";
    const std::span<const Row> below = rows.subspan(header.endRow());
    AsideLog aside;
    const Body::Selection selection = Body(rows, shape, header, {}).select(below, true, aside);
    findGapBetweenTables(rows);
    const TidyTable tidy = tidyTable(selection.rows, header.names, false);
    const ColumnPlan plan{header.names + tidy.sectionNames};
    AsideLog unused;
    Converter tallying(plan, {}, true);
    tallying.convert(tidy.details, true, unused);
    Converter converter(plan, tallying.decide(), true);
    qint64 accounted =
        converter.convert(tidy.details, true, aside).front().size() + std::ssize(tidy.setAside);
    for (const SetAside &lines : aside.summary())
        accounted += lines.count;
    const auto filled = std::ranges::count(below.first(selection.used), false, &Row::isBlank);
    return accounted < filled ? "A row is neither kept nor set aside" : nullptr;
}
} // namespace

const QMap<QByteArray, ParserTrial> &parserTrials()
{
    static const QMap<QByteArray, ParserTrial> trials{{"events", events},     {"steps", steps},
                                                      {"slots", slotsInText}, {"readings", readings},
                                                      {"lists", lists},       {"tables", tables}};
    return trials;
}

} // namespace rowan::testing

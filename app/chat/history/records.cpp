// Users' chats are stored under these member names, and with enumerations by number: only ever add to either.
#include "chat/history/records.h"

#include "base/invariant.h"
#include "base/log.h"
#include "chat/history/format_2.h"
#include "chat/history/transcript_record.h"
#include "import/formats/download.h"
#include "platform/files.h"

#include <QFileInfo>
#include <QTimeZone>

namespace rowan {

ROWAN_JSON(ChartSpec, type, x, y, series, color, size, label, stacked, title, order, bars, logScale,
           trendLine, xTitle, yTitle, additive)
ROWAN_JSON(StepPart, language, code, text, charts)
ROWAN_JSON(Step, action, parts, options, assumptions)
ROWAN_JSON(Slot, text, row, column, blank)
ROWAN_JSON(FilledText, markdown, values)
ROWAN_JSON(Check, name, level, message, notable)

ROWAN_JSON(Subset, table, columns, condition)
ROWAN_JSON(Error, message, hint, kind)
ROWAN_JSON(Question, kind, text, step, stepSharing, context, standsAlone, differences)
ROWAN_JSON(AnswerPart, written, code, tree, text, charts, printed, readsData, probeable, observed,
           changesSummary)
ROWAN_JSON(Outcome, status, question, text, options, assumptions, checks, failedCode, model, sharing)
ROWAN_JSON(Provenance, corrected, edited, reused, secondsToFirstAnswer, seconds, reuseKey)
} // namespace rowan

namespace rowan::history {

namespace {
/// Enough for choosing a chart. The rest is in the result's file.
constexpr qsizetype keptCells = 600;
constexpr qsizetype leastKeptRows = 10;

template <typename T>
void put(Json &record, const char *key, const std::optional<T> &value)
{
    if (value)
        record[key] = *value;
}

template <typename T>
std::optional<T> optionalAt(const Json &record, const char *key)
{
    return record.contains(key) ? fromJson<T>(record[key]) : std::nullopt;
}

QVariant cellFrom(const Json &cell, ColumnType type)
{
    if (cell.is_boolean())
        return cell.get<bool>();
    if (cell.is_number())
        return type == ColumnType::Integer && cell.is_number_integer() ? QVariant(cell.get<qint64>())
                                                                       : cell.get<double>();
    if (!cell.is_string())
        return {};
    const QString text = textOf(cell);
    if (type == ColumnType::Date)
        return QDate::fromString(text, Qt::ISODate);
    if (type == ColumnType::Time)
        return QTime::fromString(text, Qt::ISODateWithMs);
    return type == ColumnType::Timestamp ? QVariant(QDateTime::fromString(text + u'Z', Qt::ISODateWithMs))
                                         : text;
}

/// An address can carry a secret.
QString safeLocation(const QString &location)
{
    return isWebAddress(location) ? Source::at(location).displayName() : location;
}

void settleInterrupted(Outcome &answer)
{
    if (answer.status != Outcome::Status::Working)
        return;
    if (answer.parts.isEmpty()) {
        answer.status = Outcome::Status::Stopped;
        answer.error =
            Error{Tr::tr("Rowan was closed before this was answered."), {}, Error::Kind::Cancelled};
    } else {
        answer.status = Outcome::Status::Answered;
        answer.checks.append({Check::review, Check::Level::Warning,
                              Tr::tr("Stopped before the checks and the review were finished.")});
    }
}
} // namespace

Json Records::describe(const Table &table)
{
    Json record = table;
    record["location"] = safeLocation(table.location);
    record["stackedFrom"] =
        table.stackedFrom | std::views::transform(safeLocation) | std::ranges::to<QStringList>();
    record["notes"] = table.notes;
    return record;
}

Table Records::readDescription(const Json &record)
{
    Table table = fromJson<Table>(record).value_or(Table());
    table.location = textAt(record, "location");
    table.stackedFrom = textsAt(record, "stackedFrom");
    table.notes = textAt(record, "notes");
    return table;
}

Result<Json> Records::write(const Table &table)
{
    if (!table.isValid())
        return Json();
    const QString stem =
        table.folder->path() == m_folder->path() ? table.stem : digestOf(table.file().toUtf8());
    for (const QString &ending : {u".parquet"_s, QString(Table::asideSuffix + u".parquet"_s)}) {
        const QString source = table.folder->file(table.stem + ending);
        if (!QFile::exists(m_folder->file(stem + ending)) && QFile::exists(source))
            TRY(m_folder->adopt(source, stem + ending));
        if (QFile::exists(m_folder->file(stem + ending)))
            m_files << stem + ending;
    }
    Json record = describe(table);
    record["stem"] = stem;
    return record;
}

Table Records::readTable(const Json &record) const
{
    Table table = readDescription(record);
    if (!table.stem.isEmpty())
        table.folder = m_folder;
    return table;
}

Result<Json> Records::write(const AnswerPart &part)
{
    Json record = part;
    record["result"] = TRY(write(part.result));
    record["changes"] = TRY(write(part.changes));
    const Frame &head = part.rows.head;
    record["rows"] = rowsToJson(
        {head.columns,
         head.rows.mid(0, std::max(leastKeptRows, keptCells / std::max<qsizetype>(head.columns.size(), 1)))});
    for (const QByteArray &image : part.images) {
        const QString name = m_files.emplace_back(digestOf(image) + u".png"_s);
        if (!QFile::exists(m_folder->file(name)))
            TRY(saveFile(m_folder->file(name), image));
        record["images"].push_back(name);
    }
    return record;
}

AnswerPart Records::readPart(const Json &record) const
{
    AnswerPart part = fromJson<AnswerPart>(record).value_or(AnswerPart());
    part.result = readTable(member(record, "result"));
    part.changes = readTable(member(record, "changes"));
    part.rows = {{part.result.columns}, {}, part.result.rowCount};
    for (const Json &cells : member(record, "rows")) {
        QVariantList &row = part.rows.head.rows.emplace_back();
        for (const Column &column : std::as_const(part.result.columns))
            row << cellFrom(element(cells, size_t(row.size())), column.type);
    }
    for (const QString &name : textsAt(record, "images"))
        part.images << orEmpty(readFile(m_folder->file(name), 100'000'000), "reading a saved figure");
    return part;
}

Result<Json> Records::write(const Question &question, const Revision &revision)
{
    const Outcome &outcome = revision.outcome;
    Json record = outcome;
    record.update(Json(revision.provenance));
    record["request"] = question;
    record["cause"] = revision.cause;
    record["transcript"] = transcriptToJson(revision.transcript);
    record["computed"] = outcome.computed.toMSecsSinceEpoch();
    put(record, "subset", question.subset);
    put(record, "error", outcome.error);
    put(record, "step", outcome.step);
    for (const AnswerPart &part : outcome.parts)
        record["parts"].push_back(TRY(write(part)));
    for (const Table &table : outcome.tables)
        record["tables"].push_back({{"name", table.name}, {"version", table.version}});
    if (outcome.earlier)
        record["earlier"] = {{"text", outcome.earlier->text},
                             {"result", TRY(write(outcome.earlier->result))},
                             {"same", outcome.earlier->same}};
    return record;
}

std::optional<Earlier> Records::readEarlier(const Json &record) const
{
    const Json &earlier = member(record, "earlier");
    if (!earlier.is_object())
        return std::nullopt;
    return Earlier{textAt(earlier, "text"), readTable(member(earlier, "result")),
                   member(earlier, "same") == true};
}

Question Records::readQuestion(Json record) const
{
    upgradeRevision(record);
    Question question = optionalAt<Question>(record, "request").value_or(Question());
    question.subset = optionalAt<Subset>(record, "subset");
    question.earlier = readEarlier(record);
    return question;
}

Revision Records::readRevision(Json record, const QHash<QString, Table> &described) const
{
    upgradeRevision(record);
    const std::optional<Outcome> read = record.is_object() ? fromJson<Outcome>(record) : std::nullopt;
    if (!read)
        return {.outcome = {.status = Outcome::Status::Failed,
                            .error = Error{Tr::tr("This saved answer cannot be read.")}}};
    Revision revision{.cause = Revision::Cause(integerAt(record, "cause")),
                      .outcome = *read,
                      .transcript = transcriptFromJson(member(record, "transcript")),
                      .provenance = fromJson<Provenance>(record).value_or(Provenance())};
    Outcome &outcome = revision.outcome;
    outcome.subset = optionalAt<Subset>(record, "subset");
    outcome.error = optionalAt<Error>(record, "error");
    outcome.step = optionalAt<Step>(record, "step");
    outcome.earlier = readEarlier(record);
    outcome.computed = QDateTime::fromMSecsSinceEpoch(integerAt(record, "computed"));
    for (const Json &part : member(record, "parts"))
        outcome.parts << readPart(part);
    for (const Json &table : member(record, "tables"))
        outcome.tables.emplace_back(described.value(textAt(table, "version"))).name = textAt(table, "name");
    settleInterrupted(outcome);
    return revision;
}

Result<Json> Records::write(const Recipes &recipes)
{
    Json records = Json::array();
    for (const Recipe &recipe : recipes) {
        Json record{{"id", recipe.id}, {"closed", recipe.closed}};
        for (const auto &[title, name] : recipe.names.asKeyValueRange())
            record["names"].push_back({{"title", title}, {"name", name}});
        Tables stored;
        if (const auto *file = std::get_if<FromFile>(&recipe.origin)) {
            record.update({{"kind", fileKind}, {"path", file->path}, {"flags", file->flags}});
        } else if (const auto *server = std::get_if<FromServer>(&recipe.origin)) {
            record.update({{"kind", serverKind}, {"address", server->address}});
            stored = server->samples;
        } else if (const auto *kept = std::get_if<Kept>(&recipe.origin)) {
            record["kind"] = keptKind;
            stored = kept->tables;
        } else {
            ROWAN_ASSERT(std::holds_alternative<Stacked>(recipe.origin));
            record["kind"] = stackKind;
        }
        for (const Table &table : std::as_const(stored))
            record["kept"].push_back(TRY(write(table)));
        for (const Stacked::Part &part : recipe.parts())
            record["parts"].push_back({{"source", part.recipe}, {"title", part.title}});
        records.push_back(record);
    }
    return records;
}

Recipe::Origin Records::readOrigin(const Json &record) const
{
    const Json &kind = member(record, "kind");
    if (kind == fileKind)
        return FromFile{textAt(record, "path"),
                        fromJson<ReadFlags>(member(record, "flags")).value_or(ReadFlags())};
    if (kind == stackKind) {
        Stacked stack;
        for (const Json &part : member(record, "parts"))
            stack.parts.append({int(integerAt(part, "source")), textAt(part, "title")});
        return stack;
    }
    Tables tables;
    for (const Json &table : member(record, "kept"))
        tables << readTable(table);
    if (kind == serverKind)
        return FromServer{textAt(record, "address"), tables};
    return Kept{tables};
}

Recipes Records::readRecipes(const Json &records) const
{
    Recipes recipes;
    for (Json record : records) {
        if (!record.is_object())
            continue;
        upgradeRecipe(record, recipes.size());
        Recipe &recipe = recipes.emplace_back(
            Recipe{int(integerAt(record, "id")), readOrigin(record), {}, textsAt(record, "closed")});
        for (const Json &name : member(record, "names"))
            recipe.names[textAt(name, "title")] = textAt(name, "name");
    }
    return recipes;
}

} // namespace rowan::history

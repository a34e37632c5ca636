// Users' chats are stored under these member names, and with enumerations by number: only ever add to either.
#include "chat/history/records.h"

#include "base/invariant.h"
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
ROWAN_JSON(StepRecord, title, detail, aboutService)
ROWAN_JSON(Subset, table, columns, condition)
ROWAN_JSON(Error, message, hint, kind)
ROWAN_JSON(Request, kind, question, step, stepSharing, context, standsAlone, differences)
ROWAN_JSON(AnswerPart, written, code, tree, text, charts, printed, readsData, probeable, observed,
           changesSummary)
ROWAN_JSON(Answer, status, question, text, options, assumptions, checks, corrected, edited, failedCode,
           sharing, steps, sent, model, usage, secondsToFirstAnswer, seconds, reused, reuseKey)

} // namespace rowan

namespace rowan::history {

namespace {
/// Enough for choosing a chart. The rest is in the result's file.
constexpr qsizetype keptCells = 600;
constexpr qsizetype leastKeptRows = 10;

constexpr const char *fileKind = "file";
constexpr const char *serverKind = "server";
constexpr const char *keptKind = "kept";
constexpr const char *stackKind = "stack";

template <typename T>
void put(Json &record, const char *key, const std::optional<T> &value)
{
    if (value)
        record[key] = *value;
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

void settleInterrupted(Answer &answer)
{
    if (answer.status != Answer::Status::Working)
        return;
    if (answer.parts.isEmpty()) {
        answer.status = Answer::Status::Stopped;
        answer.error =
            Error{Tr::tr("Rowan was closed before this was answered."), {}, Error::Kind::Cancelled};
    } else {
        answer.status = Answer::Status::Answered;
        answer.checks.append({u"review"_s, Check::Level::Warning,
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
    for (const QString &ending : {u".parquet"_s, u"-aside.parquet"_s}) {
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
        part.images << readFile(m_folder->file(name), 100'000'000).value_or(QByteArray());
    return part;
}

Result<Json> Records::write(const SavedAnswer &saved)
{
    const Answer &answer = saved.answer;
    Json record = answer;
    record["request"] = saved.request;
    record["computed"] = answer.computed.toMSecsSinceEpoch();
    put(record, "subset", saved.request.subset);
    put(record, "error", answer.error);
    put(record, "step", answer.step);
    for (const AnswerPart &part : answer.parts)
        record["parts"].push_back(TRY(write(part)));
    for (const Table &table : answer.tables)
        record["tables"].push_back({{"name", table.name}, {"version", table.version}});
    if (answer.earlier)
        record["earlier"] = {{"text", answer.earlier->text},
                             {"result", TRY(write(answer.earlier->result))},
                             {"same", answer.earlier->same}};
    return record;
}

SavedAnswer Records::readAnswer(const Json &record, const QHash<QString, Table> &described) const
{
    const auto optional = [&record]<typename T>(const char *key, std::optional<T> &value) {
        value = record.contains(key) ? fromJson<T>(record[key]) : std::nullopt;
    };
    const Answer unreadable{.status = Answer::Status::Failed,
                            .error = Error{Tr::tr("This saved answer cannot be read.")}};
    SavedAnswer saved{fromJson<Request>(member(record, "request")).value_or(Request()),
                      record.is_object() ? fromJson<Answer>(record).value_or(unreadable) : unreadable};
    Answer &answer = saved.answer;
    if (answer.error)
        return saved;
    optional("subset", saved.request.subset);
    optional("error", answer.error);
    optional("step", answer.step);
    answer.computed = QDateTime::fromMSecsSinceEpoch(integerAt(record, "computed"));
    for (const Json &part : member(record, "parts"))
        answer.parts << readPart(part);
    for (const Json &table : member(record, "tables"))
        answer.tables.emplace_back(described.value(textAt(table, "version"))).name = textAt(table, "name");
    if (const Json &earlier = member(record, "earlier"); earlier.is_object())
        saved.request.earlier = answer.earlier = Earlier{
            textAt(earlier, "text"), readTable(member(earlier, "result")), member(earlier, "same") == true};
    settleInterrupted(answer);
    return saved;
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
        // Format 2 knew a recipe by its place, and its kind by what it had.
        if (!record.contains("kind")) {
            record["id"] = recipes.size();
            record["kind"] = record.contains("parts")
                                 ? stackKind
                                 : (textAt(record, "path").isEmpty() ? keptKind : fileKind);
        }
        Recipe &recipe = recipes.emplace_back(
            Recipe{int(integerAt(record, "id")), readOrigin(record), {}, textsAt(record, "closed")});
        for (const Json &name : member(record, "names"))
            recipe.names[textAt(name, "title")] = textAt(name, "name");
    }
    return recipes;
}

} // namespace rowan::history

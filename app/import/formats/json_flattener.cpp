#include "import/formats/json_flattener.h"

#include "base/format.h"
#include "import/cells/words.h"
#include "import/refusals.h"
#include "tables/limits.h"

#include <map>

namespace rowan {

JsonFlattener::JsonFlattener(const Folder &work, bool lines) : m_work(work), m_lines(lines)
{
    if (lines) {
        addTable({});
        m_tableDepth = 0;
    }
}

bool JsonFlattener::key(string_t &name)
{
    if (m_listDepth > 0)
        m_list += (m_list.ends_with('{') ? "" : ",") + Json(name).dump() + ':';
    else
        m_levels.back().key = name;
    return true;
}

bool JsonFlattener::parse_error(size_t, const std::string &, const Json::exception &error)
{
    m_problem = Tr::tr("It is not valid JSON: %1.")
                    .arg(shortened(QString::fromUtf8(error.what()).section(u"] "_s, 1), 200));
    return false;
}

void JsonFlattener::startItem()
{
    if (m_listDepth > 0) {
        if (!std::string_view("[{:").contains(m_list.back()))
            m_list += ',';
    } else if (!m_levels.empty() && m_levels.back().isList) {
        m_levels.back().key = std::to_string(m_levels.back().items++);
    }
}

bool JsonFlattener::scalar(const Value &value, const std::string &asJson)
{
    startItem();
    if (m_listDepth > 0) {
        m_list += asJson.empty() ? value.text : asJson;
        return true;
    }
    if (m_recordDepth)
        return setCell(pathFrom(*m_recordDepth, m_levels.size()), value);
    if (m_tableDepth) {
        const bool set = value.text.empty() || setCell("value", value);
        endRecord();
        return set;
    }
    m_loose.push_back(
        {m_levels.empty() ? "value" : m_levels[0].key, pathFrom(1, m_levels.size()), value, keysFrom(0)});
    return true;
}

bool JsonFlattener::open(bool isList)
{
    if (std::ssize(m_levels) + m_listDepth >= limits::jsonDepth) {
        m_problem = Tr::tr("It is nested deeper than the limit of %1 levels.").arg(limits::jsonDepth);
        return false;
    }
    startItem();
    if (m_listDepth > 0 || (m_recordDepth && isList)) {
        ++m_listDepth;
        m_list += isList ? '[' : '{';
        return true;
    }
    if (!m_tableDepth && !m_levels.empty() && m_levels.back().isList) {
        if (std::ssize(m_tables) == limits::tablesPerSource) {
            m_problem = tooManyTables().error().message;
            return false;
        }
        addTable(fromUtf8(pathFrom(0, m_levels.size() - 1)));
        m_tableDepth = m_levels.size();
    }
    if (m_tableDepth == m_levels.size()) {
        m_recordDepth = m_levels.size();
        m_tables.back().positional = isList;
    }
    m_levels.push_back({isList});
    return true;
}

bool JsonFlattener::close(char bracket)
{
    if (m_listDepth > 0) {
        m_list += bracket;
        return --m_listDepth > 0 || !m_recordDepth ||
               setCell(pathFrom(*m_recordDepth, m_levels.size()),
                       {std::exchange(m_list, {}), Declared::Literal});
    }
    if (!m_recordDepth && !m_lines && m_tableDepth == m_levels.size())
        m_tableDepth.reset();
    m_levels.pop_back();
    if (m_recordDepth == m_levels.size()) {
        m_recordDepth.reset();
        endRecord();
    }
    return true;
}

std::string JsonFlattener::pathFrom(size_t level, size_t end) const
{
    std::string path;
    for (size_t index = level; index < end; ++index)
        path.append(index > level ? "." : "").append(m_levels[index].key);
    return path;
}

QStringList JsonFlattener::keysFrom(size_t level) const
{
    QStringList keys;
    for (const Level &open : m_levels | std::views::drop(level))
        keys << fromUtf8(open.key);
    return keys;
}

JsonFlattener::Spooled &JsonFlattener::addTable(const QString &title)
{
    return m_tables.emplace_back(title,
                                 std::make_unique<Spool>(m_work.file(u"%1.cells"_s.arg(m_tables.size()))));
}

bool JsonFlattener::setCell(const std::string &name, const Value &value, const QStringList &keys)
{
    Spooled &table = m_tables.back();
    const auto [entry, added] = table.positions.try_emplace(name, table.positions.size());
    if (added) {
        table.names.append(fromUtf8(name));

        table.keys.addColumn(m_recordDepth ? keysFrom(*m_recordDepth) : keys);
    }
    table.keys.count(entry->second, table.records);
    table.spool->add(entry->second, value.text, value.declared);
    if (table.names.size() > limits::columns)
        m_problem = Tr::tr("It has more than the limit of %1 columns.").arg(formatCount(limits::columns));
    return m_problem.isEmpty();
}

void JsonFlattener::endRecord()
{
    Spooled &table = m_tables.back();
    table.spool->endRow();
    ++table.records;
}

/// {"a": [1, 2]} and {"a": {"0": 1}} hold columns; {"ann": {"age": 1}} holds records; anything else is one
/// record.
bool JsonFlattener::tabulateLooseValues()
{
    addTable({});
    const auto isIndex = [](const std::string &key) {
        return !key.empty() && std::ranges::all_of(key, isDigit);
    };
    const bool nested = std::ranges::none_of(m_loose, &std::string::empty, &Loose::inner);
    const bool list = !nested && std::ranges::all_of(m_loose, isIndex, &Loose::outer);
    const bool columns = nested && std::ranges::all_of(m_loose, isIndex, &Loose::inner);
    if (columns)
        std::ranges::stable_sort(m_loose, {}, [](const Loose &loose) {
            return std::pair(loose.inner.size(), std::string_view(loose.inner));
        });
    const auto recordOf = [&](const Loose &loose) {
        return columns ? loose.inner : (nested || list ? loose.outer : std::string());
    };
    for (size_t index = 0; index < m_loose.size(); ++index) {
        const Loose &loose = m_loose[index];
        std::string name = loose.inner.empty() ? loose.outer : loose.outer + '.' + loose.inner;
        QStringList keys = list ? QStringList() : loose.keys;
        if (nested) {
            name = columns ? loose.outer : loose.inner;
            keys = columns ? keys.first(1) : keys.mid(1);
        }
        if ((nested && !columns && !setCell("key", {loose.outer})) ||
            !setCell(list ? "value" : name, loose.value, keys))
            return false;
        if (index + 1 == m_loose.size() || recordOf(m_loose[index + 1]) != recordOf(loose))
            endRecord();
    }
    return true;
}

Result<QList<Sheet>> JsonFlattener::finish()
{
    if (m_tables.empty() && !tabulateLooseValues())
        return fail(m_problem);
    QList<Sheet> sheets;
    for (Spooled &table : m_tables) {
        Sheet sheet =
            TRY(table.spool->finish(formatName::json, table.positional ? QStringList() : table.names));
        sheet.title = table.title;
        sheet.namedByData = table.positional ? QList<int>() : table.keys.columnsNamedByData();
        if (!table.names.isEmpty())
            sheets << sheet;
    }
    return sheets;
}

} // namespace rowan

#include "data/engines.h"

#include "engine/sql_tokens.h"
#include "trino/trino_engine.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// The tables that stand after FROM or JOIN, or after a comma in such a clause. A column of the same name
/// does not count.
QList<const Table *> tablesNamedIn(const QString &sql, const Tables &tables)
{
    static const QStringList otherClauses =
        u"select where group having order window qualify limit"_s.split(u' ');
    const QList<SqlToken> tokens = sqlTokensWithoutComments(sql);
    QList<const Table *> named;
    QList<bool> inFrom{false};
    bool expected = false;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const SqlToken &token = tokens[index];
        const bool qualifier = index + 1 < tokens.size() && tokens[index + 1].is(u".");
        if (const Table *table =
                expected && token.isName() && !qualifier ? findTable(tables, token.value) : nullptr)
            named << table;
        const bool opens = token.is(u"from") || token.is(u"join") || token.is(u"pivot") ||
                           token.is(u"unpivot") || token.is(u"describe") || token.is(u"summarize");
        if (token.is(u"("))
            inFrom << expected;
        else if (token.is(u")") && inFrom.size() > 1)
            inFrom.removeLast();
        else if (opens || (token.kind == SqlToken::Kind::Word &&
                           otherClauses.contains(token.value, Qt::CaseInsensitive)))
            inFrom.last() = opens;
        expected = opens || (token.is(u",") && inFrom.last()) ||
                   (expected && (token.is(u"(") || token.is(u".") || qualifier));
    }
    return named;
}

Error keepFirst(const QString &message)
{
    return {message, Tr::tr("Ask the server first, and choose Keep as a Table on that answer."),
            Error::Kind::Rejected};
}
} // namespace

Engines::Engines() = default;
Engines::~Engines() = default;

void Engines::prepare(const Tables &tables, const RunLimits &limits)
{
    m_tables = tables;
    m_limits = limits;
    m_local.prepare(files(), limits);
}

Result<QueryEngine *> Engines::forQuery(const QString &sql)
{
    const QList<const Table *> named = tablesNamedIn(sql, m_tables);
    const auto remote = std::ranges::find_if(named, &Table::isSample);
    // A statement that names no table is still turned down in the words of the only place there is.
    const bool allRemote = !m_tables.isEmpty() && std::ranges::all_of(m_tables, &Table::isSample);
    if (remote == named.end() && !allRemote)
        return &m_local;
    const Table &first = remote == named.end() ? m_tables.first() : **remote;
    const QString &server = first.remote.server;
    for (const Table *table : named) {
        if (table->remote.server != server)
            return std::unexpected(
                keepFirst(Tr::tr("%1 and %2 are in different places, so one query cannot read both.")
                              .arg(first.name, table->name)));
    }
    std::unique_ptr<trino::Engine> &engine = m_servers[server];
    if (!engine)
        engine = std::make_unique<trino::Engine>(TRY(trino::Address::parse(server)),
                                                 [this](const QString &text, const Cancel &cancel) {
                                                     return m_local.parse(text, cancel).value_or(Json());
                                                 });
    QMap<QString, RemoteTable> tables{{first.name, first.remote}};
    for (const Table *table : named)
        tables[table->name] = table->remote;
    engine->prepare(tables, std::chrono::milliseconds(qint64(m_limits.serverSeconds * 1000)));
    return engine.get();
}

QList<TableFile> Engines::files() const
{
    QList<TableFile> files;
    for (const Table &table : m_tables) {
        if (!table.isSample())
            files.append({table.name, table.file()});
    }
    return files;
}

Result<> Engines::admitPython(const QString &code) const
{
    static const QRegularExpression assignsDf(u"^df\\s*=(?!=|.*\\bdf\\b)"_s,
                                              QRegularExpression::MultilineOption);
    for (const Table &table : m_tables) {
        // Else df would silently stand for the first table that is here.
        const bool isDf = &table == m_tables.constData() && !code.contains(assignsDf);
        if (table.isSample() && code.contains(QRegularExpression(u"(?<![\\w.'\"])(?:%1)(?![\\w'\"])"_s.arg(
                                    table.name + (isDf ? u"|df"_s : QString())))))
            return std::unexpected(
                keepFirst(Tr::tr("%1 is on a server, where only SQL can read it.").arg(table.name)));
    }
    return {};
}

QString dialectNote(const Tables &tables)
{
    QStringList names;
    for (const Table &table : tables) {
        if (table.isSample())
            names << table.name;
    }
    return names.isEmpty() ? QString() : resourceText(u"prompts/trino.md"_s).trimmed().arg(names.join(u", "));
}

} // namespace rowan

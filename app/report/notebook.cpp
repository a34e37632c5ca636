#include "platform/files.h"
#include "report/formats.h"

#include <QDir>

namespace rowan {

namespace {
constexpr qint64 mostEmbeddedBytes = 20'000'000;

bool isAtHand(const Table &table)
{
    return table.isValid() && !table.isSample();
}

/// JSON's escapes are Python's too.
QString literal(const QString &text)
{
    return QString::fromUtf8(toBytes(text));
}

QString longLiteral(QString text)
{
    return u"\"\"\"\n%1\n\"\"\""_s.arg(
        text.replace(u'\\', u"\\\\"_s).replace(u"\"\"\""_s, u"\\\"\\\"\\\""_s).replace(u'\r', u"\\r"_s));
}

class Notebook
{
public:
    void addText(const Blocks &blocks)
    {
        Json attachments = Json::object();
        const QString text = markdownOf(blocks, [&attachments](const Block &picture) {
            const QString name = digestOf(picture.png) + u".png"_s;
            attachments[name.toStdString()]["image/png"] = picture.png.toBase64().toStdString();
            return u"attachment:"_s + name;
        });
        add("markdown", text)["attachments"] = attachments;
    }

    void addCode(const QString &code, bool folded = false)
    {
        Json &cell = add("code", code);
        cell["execution_count"] = nullptr;
        cell["outputs"] = Json::array();
        if (folded)
            cell["metadata"]["jupyter"]["source_hidden"] = true;
    }

    QByteArray bytes() const
    {
        return toBytes({{"cells", m_cells},
                        {"metadata",
                         {{"kernelspec",
                           {{"display_name", "Python 3"}, {"language", "python"}, {"name", "python3"}}},
                          {"language_info", {{"name", "python"}}}}},
                        {"nbformat", 4},
                        {"nbformat_minor", 5}},
                       1) +
               '\n';
    }

private:
    Json &add(const char *type, const QString &source)
    {
        m_cells.push_back({{"cell_type", type},
                           {"id", "cell-" + std::to_string(m_cells.size())},
                           {"metadata", Json::object()},
                           {"source", source.trimmed()}});
        return m_cells.back();
    }

    Json m_cells = Json::array();
};

/// The Python expression for each table's file, by the file that Rowan has.
Result<QMap<QString, QString>> addTables(Notebook &notebook, const Report &report, const QString &path,
                                         const Cancel &cancel)
{
    QMap<QString, QString> names;
    qint64 bytes = 0;
    for (const Outcome &answer : report.answers) {
        for (const Table &table : answer.tablesRead()) {
            if (isAtHand(table) && !names.contains(table.file())) {
                names[table.file()] = u"%1-%2.parquet"_s.arg(
                    table.name, digestOf((table.version + QString::number(table.rowCount) +
                                          answer.subset.value_or(Subset()).condition)
                                             .toUtf8())
                                    .left(8));
                bytes += QFileInfo(table.file()).size();
            }
        }
    }
    QStringList lines{u"# "_s + Tr::tr("The tables as Rowan read them, with all their rows."),
                      u"data = {}"_s};
    for (auto [file, name] : names.asKeyValueRange()) {
        const QString entry = u"data[%1]"_s.arg(literal(name));
        if (bytes <= mostEmbeddedBytes) {
            lines << u"%1 = unpack(%2, \"%3\")"_s.arg(
                entry, literal(name), QString::fromLatin1(TRY(readFile(file, bytes)).toBase64()));
        } else {
            const QDir folder(companionFolder(path));
            folder.mkpath(u"."_s);
            TRY(saveFile(folder.filePath(name), writeCopy(file, {}, cancel)));
            lines << u"%1 = %2"_s.arg(entry, literal(folder.dirName() + u'/' + name));
        }
        name = entry;
    }
    notebook.addCode(lines.join(u'\n'), true);
    return names;
}

QString cellCodeOf(const AnswerPart &part, const Outcome &answer)
{
    if (part.written.language == Language::Sql)
        return u"sql(%1)"_s.arg(longLiteral(part.code));
    QStringList lines;
    for (const Table &table : answer.tablesRead()) {
        const bool first = table.name == answer.tables.first().name && answer.mentions(u"df"_s);
        lines << u"%1%2 = frame(%3)"_s.arg(first ? u"df = "_s : QString(), table.name, literal(table.name));
    }
    lines << u"result = RESULT = None\n"_s << part.code << u"\nRESULT if result is None else result"_s;
    return lines.join(u'\n');
}
} // namespace

Result<QStringList> writeNotebook(const Report &report, const QString &path, const DrawChart &draw,
                                  const Cancel &cancel)
{
    Notebook notebook;
    notebook.addText(
        openingOf(report) << Block{
            Block::Kind::Remark,
            Tr::tr(
                "Each answer is followed by the code that computes it. Here nothing confines that code, so read it before you run it.")});
    notebook.addCode(resourceText(u"scripts/notebook-setup.py"_s), true);
    const QMap<QString, QString> files = TRY(addTables(notebook, report, path, cancel));
    QStringList leftOut;
    QMap<QString, QString> inUse;
    for (const Outcome &answer : report.answers) {
        const Tables tables = answer.tablesRead();
        Blocks blocks = TRY(blocksOf(answer, {.mostRows = 0, .withCode = false}, draw, cancel));
        if (!std::ranges::all_of(tables, isAtHand)) {
            leftOut
                << Tr::tr(
                       "“%1” cannot be run in the notebook, since its data has changed, is gone or is on a server.")
                       .arg(shortened(answer.question, 80));
            notebook.addText(TRY(blocksOf(answer, {}, draw, cancel))
                             << Block{Block::Kind::Warning, leftOut.last()});
            continue;
        }
        notebook.addText(blocks);
        QString opening;
        for (const Table &table : tables) {
            const auto &subset = answer.subset;
            const QString line = u"use(%1, %2%3)\n"_s.arg(literal(table.name), files[table.file()],
                                                          subset && subset->table == table.name
                                                              ? u", where="_s + literal(subset->condition)
                                                              : QString());
            if (std::exchange(inUse[table.name], line) != line)
                opening += line;
        }
        for (const AnswerPart &part : answer.parts)
            notebook.addCode(std::exchange(opening, {}) + cellCodeOf(part, answer));
    }
    TRY(saveFile(path, notebook.bytes()));
    return leftOut;
}

} // namespace rowan

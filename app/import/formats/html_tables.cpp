#include "base/format.h"
#include "import/formats/sheets.h"
#include "import/text/spool.h"
#include "import/text/text_stream.h"
#include "import/workbook/sheet_writer.h"
#include "tables/limits.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

namespace rowan {

namespace {
constexpr int maxSpan = 1000;

bool isTag(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE &&
           xmlStrEqual(node->name, reinterpret_cast<const xmlChar *>(name)) != 0;
}

QString attribute(const xmlNode *node, const char *name)
{
    xmlChar *value = xmlGetProp(node, reinterpret_cast<const xmlChar *>(name));
    const QString text = QString::fromUtf8(reinterpret_cast<const char *>(value));
    xmlFree(value);
    return text;
}

/// The elements called `name` below `node`, without looking inside them or into nested tables.
void collect(const xmlNode *node, const char *name, QList<const xmlNode *> &found)
{
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (isTag(child, name))
            found.append(child);
        else if (child->type == XML_ELEMENT_NODE && !isTag(child, "table"))
            collect(child, name, found);
    }
}

QString visibleText(const xmlNode *node)
{
    static const QRegularExpression hidden(u"display:\\s*none"_s);

    QString text;
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (child->type == XML_TEXT_NODE)
            text += QString::fromUtf8(reinterpret_cast<const char *>(child->content));
        if (child->type != XML_ELEMENT_NODE || isTag(child, "style") || isTag(child, "script") ||
            attribute(child, "style").contains(hidden))
            continue;
        const QString inner = visibleText(child);
        if (isTag(child, "sup")) {
            std::string plain = text.toStdString();
            appendRaised(plain, inner.toStdString());
            text = fromUtf8(plain);
        } else {
            const bool block =
                isTag(child, "br") || isTag(child, "p") || isTag(child, "div") || isTag(child, "li");
            text += block ? u' ' + inner + u' ' : inner;
        }
    }
    return text;
}

QString cellText(const xmlNode *cell)
{
    static const QRegularExpression footnote(
        u"(?<=\\S)\\s*(?:\\[(?:\\d{1,3}|[a-z]|note \\d+)\\]|[†‡]|(?<=[\\d%])\\*+)+$"_s);
    return visibleText(cell).simplified().remove(footnote);
}

QList<QStringList> gridOf(const xmlNode *table)
{
    struct Carried
    {
        QString text;
        int rows = 0;
    };
    QList<const xmlNode *> rows;
    collect(table, "tr", rows);
    QList<Carried> carried;
    QList<QStringList> grid;
    for (const xmlNode *row : std::as_const(rows)) {
        QStringList &cells = grid.emplace_back();
        const bool alone = xmlChildElementCount(const_cast<xmlNode *>(row)) == 1;
        qsizetype column = 0;
        for (const xmlNode *cell = row->children; cell && column <= limits::columns; cell = cell->next) {
            if (!isTag(cell, "td") && !isTag(cell, "th"))
                continue;
            while (carried.value(column).rows > 0)
                ++column;
            const QString text = cellText(cell);
            const int across = std::clamp(attribute(cell, "colspan").toInt(), 1, maxSpan);
            carried.resize(std::max(carried.size(), column + across));
            // A cell across the whole row is a title or a note. A figure repeated across columns would be
            // counted twice.
            const bool repeats = !alone && (isTag(cell, "th") || text.isEmpty() || !text[0].isDigit());
            for (int step = 0; step < across; ++step)
                carried[column++] = {step == 0 || repeats ? text : QString(),
                                     std::max(attribute(cell, "rowspan").toInt(), 1)};
        }
        for (Carried &cell : carried)
            cells.append(cell.rows-- > 0 ? cell.text : QString());
    }
    for (QStringList &cells : grid)
        cells.resize(carried.size());
    return grid;
}

/// Tables that hold other tables only lay out the page.
void collectDataTables(const xmlNode *node, QList<const xmlNode *> &tables)
{
    QList<const xmlNode *> inner;
    collect(node, "table", inner);
    if (inner.isEmpty() && isTag(node, "table") && attribute(node, "role") != u"presentation")
        tables.append(node);
    for (const xmlNode *table : std::as_const(inner))
        collectDataTables(table, tables);
}

Result<std::string> readPage(const QString &path)
{
    const auto stream = TRY(TextStream::open(path, {}));
    std::string page;
    while (!stream->atEnd()) {
        TRY(stream->read(page, 4'000'000));
        if (std::ssize(page) > limits::pageBytes)
            return fail(
                Tr::tr("The page is larger than the limit of %1.").arg(formatBytes(limits::pageBytes)));
    }
    return page;
}
} // namespace

Result<QList<Sheet>> htmlSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const std::string page = TRY(readPage(path));
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlReadMemory(page.data(), int(page.size()), nullptr, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING),
        xmlFreeDoc);
    const xmlNode *root = document ? xmlDocGetRootElement(document.get()) : nullptr;
    QList<const xmlNode *> tables;
    QList<Sheet> sheets;
    if (!root)
        return sheets;
    collectDataTables(root, tables);
    const QString language = attribute(root, "lang");
    DecimalMark mark = DecimalMark::Unknown;
    if (!language.isEmpty())
        mark = QLocale(language).decimalPoint() == u"," ? DecimalMark::Comma : DecimalMark::Point;

    for (const xmlNode *table : std::as_const(tables)) {
        if (cancel.requested())
            return stopped();
        const QList<QStringList> grid = gridOf(table);
        if (grid.size() < 2 || (grid[0].size() < 2 && tables.size() > 1))
            continue;
        Spool spool(work.file(u"%1.cells"_s.arg(sheets.size())));
        for (const QStringList &row : grid) {
            for (qsizetype column = 0; column < row.size(); ++column)
                spool.add(size_t(column), row[column].toStdString(), Declared::Written);
            spool.endRow();
        }
        Sheet &sheet = sheets.emplace_back(TRY(spool.finish(formatName::html)));
        QList<const xmlNode *> captions;
        collect(table, "caption", captions);
        sheet.title = captions.isEmpty() ? QString() : cellText(captions[0]).left(60);
        sheet.usualMark = mark;
    }
    return sheets;
}

} // namespace rowan

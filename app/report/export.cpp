#include "report/export.h"

#include "platform/files.h"
#include "report/formats.h"
#include "report/table_export.h"

#include <QDir>
#include <QUrl>

namespace rowan {

namespace {
Result<> writeMarkdown(const Blocks &blocks, const QString &path)
{
    const QDir folder(companionFolder(path));
    const auto nameOf = [](const Block &picture) { return digestOf(picture.png).left(12) + u".png"_s; };
    for (const Block &block : blocks) {
        if (block.kind != Block::Kind::Picture)
            continue;
        QDir().mkdir(folder.path());
        TRY(saveFile(folder.filePath(nameOf(block)), block.png));
    }
    return saveFile(path, markdownOf(blocks, [&](const Block &picture) {
                              return QString::fromLatin1(QUrl::toPercentEncoding(folder.dirName())) + u'/' +
                                     nameOf(picture);
                          }).toUtf8());
}

Result<QStringList> exportResults(const Report &report, const QString &path, const Cancel &cancel)
{
    Tables results;
    QStringList warnings;
    for (const Outcome &answer : report.answers) {
        for (const AnswerPart &part : answer.parts) {
            if (part.result.isValid())
                results.emplace_back(part.result).title = answer.question;
        }
        warnings += answer.warnings();
    }
    if (results.isEmpty())
        return fail(Tr::tr("There is no result to save as %1.").arg(path));
    TRY(exportTables(results, path, report.sources(), cancel));
    return warnings;
}
} // namespace

QStringList documentSuffixes()
{
    return {u"html"_s, u"pdf"_s, u"md"_s, u"ipynb"_s};
}

QString companionFolder(const QString &path)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + u"_files"_s);
}

Result<QStringList> exportReport(const Report &report, const QString &path, const DrawChart &draw,
                                 const Cancel &cancel)
{
    const QString suffix = TRY(suffixAmong(path, documentSuffixes() + tableExportSuffixes()));
    if (!documentSuffixes().contains(suffix))
        return exportResults(report, path, cancel);
    TRY(checkDestination(path, report.sources()));
    if (suffix == u"ipynb")
        return writeNotebook(report, path, draw, cancel);
    const Layout layout{.mostColumns = suffix == u"pdf" ? 8 : Layout().mostColumns,
                        .withCode = report.withCode};
    Blocks blocks = openingOf(report);
    for (const Outcome &answer : report.answers)
        blocks += TRY(blocksOf(answer, layout, draw, cancel));
    // A chat of one question is called after it.
    if (report.answers.size() == 1 && report.title == report.answers.first().question.simplified())
        blocks.removeIf([](const Block &block) { return block.kind == Block::Kind::Question; });
    if (suffix == u"pdf")
        TRY(saveFile(path, [&](QIODevice &file) { return writePdf(blocks, file, cancel); }));
    else
        TRY(suffix == u"md" ? writeMarkdown(blocks, path)
                            : saveFile(path, htmlPage(blocks, embeddedAddress).toUtf8()));
    return QStringList();
}

Result<Copy> copyOf(const Outcome &answer, const DrawChart &draw, const Cancel &cancel)
{
    Blocks blocks = TRY(blocksOf(answer, {.mostRows = 20, .withCode = false}, draw, cancel)).mid(1);
    // It may be pasted into a spreadsheet, which makes a cell of each line.
    const auto asCells = [](const QString &text) {
        return (text.split(u'\n') | std::views::transform([](const QString &line) {
                    return line.startsWith(u"- ") ? u"• "_s + line.mid(2) : asSpreadsheetText(line);
                }) |
                std::ranges::to<QStringList>())
            .join(u'\n')
            .replace(u'\t', u' ');
    };
    for (Block &block : blocks) {
        block.text = asCells(block.text);
        if (const QString plain = block.filled.plain();
            asSpreadsheetText(plain) != plain && !plain.startsWith(u"- "))
            block.filled.markdown.prepend(u'\'');
        for (Column &column : block.columns)
            column.name = asSpreadsheetText(column.name);
        for (QStringList &row : block.rows) {
            for (qsizetype column = 0; column < row.size(); ++column) {
                if (block.columns[column].type == ColumnType::Text)
                    row[column] = asSpreadsheetText(row[column]);
            }
        }
    }
    QStringList text{answer.plainText()};
    for (const QString &warning : answer.warnings())
        text << Tr::tr("Warning: %1").arg(warning);
    return Copy{asCells(text.join(u"\n\n")), htmlPage(blocks, embeddedAddress)};
}

} // namespace rowan

#include "report/rich_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>

namespace rowan {

namespace {
void removeImagesAndLinks(QTextDocument &document)
{
    for (int position = document.characterCount() - 2; position >= 0; --position) {
        QTextCursor cursor(&document);
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        if (cursor.charFormat().isImageFormat())
            cursor.removeSelectedText();
        else if (cursor.charFormat().isAnchor())
            cursor.setCharFormat({});
    }
}

struct Run
{
    QString text;
    bool bold = false;
    bool italic = false;
};

struct Paragraph
{
    QList<Run> runs;
    bool listed = false;
    bool numbered = false;
};

QList<Paragraph> paragraphsOf(const FilledText &text)
{
    QTextDocument document;
    // Values must not take the paragraph apart.
    FilledText oneLine = text;
    for (Slot &slot : oneLine.values)
        slot.text.replace(u'\n', QChar::LineSeparator).remove(u'\r');
    fillDocument(document, oneLine);
    QList<Paragraph> paragraphs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextList *list = block.textList();
        Paragraph &paragraph = paragraphs.emplace_back(
            Paragraph{{}, list != nullptr, list && list->format().style() == QTextListFormat::ListDecimal});
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            const QTextCharFormat format = piece.fragment().charFormat();
            const Run run{piece.fragment().text().replace(QChar::LineSeparator, u'\n'),
                          format.fontWeight() > QFont::Medium, format.fontItalic()};
            if (!paragraph.runs.isEmpty() && paragraph.runs.last().bold == run.bold &&
                paragraph.runs.last().italic == run.italic)
                paragraph.runs.last().text += run.text;
            else
                paragraph.runs << run;
        }
    }
    return paragraphs;
}

/// Markdown's stars work only between a word and what is not one.
QString emphasised(const QList<Run> &runs, qsizetype index)
{
    const Run &run = runs[index];
    const QString text = markdownEscaped(run.text);
    const QString stars(2 * int(run.bold) + int(run.italic), u'*');
    const auto apart = [](const QString &neighbour, bool atEnd, QChar own) {
        const QChar beside = neighbour.isEmpty() ? u' ' : (atEnd ? neighbour.back() : neighbour.front());
        return !own.isSpace() && (beside.isSpace() || beside.isPunct() || own.isLetterOrNumber());
    };
    const bool works = !text.isEmpty() && apart(runs.value(index - 1).text, true, text.front()) &&
                       apart(runs.value(index + 1).text, false, text.back());
    return works ? stars + text + stars : text;
}
} // namespace

void fillDocument(QTextDocument &document, const FilledText &text,
                  const std::function<void(int, QTextCharFormat &)> &style)
{
    static const QRegularExpression placeholder(FilledText::open + u"\\d+"_s + FilledText::close);
    document.setMarkdown(text.markdown,
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                             QTextDocument::MarkdownNoHTML);
    if (text.markdown.contains(u'[') || text.markdown.contains(u'<'))
        removeImagesAndLinks(document);
    for (QTextCursor cursor = document.find(placeholder); !cursor.isNull();
         cursor = document.find(placeholder, cursor)) {
        const int index = cursor.selectedText().sliced(1).chopped(1).toInt();
        const Slot slot = text.values.value(index);
        QTextCharFormat format = cursor.charFormat();
        if (slot.row != Slot::label)
            format.setFontWeight(QFont::DemiBold);
        if (style)
            style(index, format);
        cursor.insertText(slot.text, format);
    }
}

QString toHtml(const FilledText &text)
{
    QString html;
    QString openList;
    for (const Paragraph &paragraph : paragraphsOf(text) + QList<Paragraph>(1)) {
        const QString list = paragraph.listed ? (paragraph.numbered ? u"ol"_s : u"ul"_s) : QString();
        if (list != openList && !openList.isEmpty())
            html += u"</%1>"_s.arg(openList);
        if (std::exchange(openList, list) != list && !list.isEmpty())
            html += u"<%1 class=\"answer\">"_s.arg(list);
        QString line;
        for (const Run &run : paragraph.runs) {
            const QString escaped = run.text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
            const QString slanted = run.italic ? u"<i>%1</i>"_s.arg(escaped) : escaped;
            line += run.bold ? u"<b>%1</b>"_s.arg(slanted) : slanted;
        }
        if (!line.isEmpty())
            html += (paragraph.listed ? u"<li>%1</li>"_s : u"<p class=\"answer\">%1</p>"_s).arg(line);
    }
    return html;
}

QString toMarkdown(const FilledText &text)
{
    QString markdown;
    bool inList = false;
    for (const Paragraph &paragraph : paragraphsOf(text)) {
        markdown += std::exchange(inList, paragraph.listed) && inList ? u"\n"_s : u"\n\n"_s;
        if (paragraph.listed)
            markdown += paragraph.numbered ? u"1. "_s : u"- "_s;
        for (qsizetype index = 0; index < paragraph.runs.size(); ++index)
            markdown += emphasised(paragraph.runs, index);
    }
    return markdown.trimmed();
}

QString markdownEscaped(const QString &text)
{
    // "$" opens a formula, and "://" and "www." a link, in the usual dialects.
    static const QRegularExpression special(uR"(([\\`*_\[\]|~$#]|:(?=//)|(?<=www)\.|^[-+=](?!\d)))"_s);
    static const QRegularExpression listNumber(uR"(^(\d+)([.)])(?= |$))"_s);
    static const QRegularExpression breaks(uR"(\s*\R\s*|\s{2,})"_s);
    return QString(text)
        .replace(breaks, u" "_s)
        .replace(u'&', u"&amp;"_s)
        .replace(u'<', u"&lt;"_s)
        .replace(u'>', u"&gt;"_s)
        .replace(special, u"\\\\1"_s)
        .replace(listNumber, u"\\1\\\\2"_s);
}

QString fenced(const QString &code, const QString &language)
{
    QString fence = u"```"_s;
    while (code.contains(fence))
        fence += u'`';
    return fence + language + u'\n' + code + u'\n' + fence;
}

} // namespace rowan

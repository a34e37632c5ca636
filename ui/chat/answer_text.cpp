#include "ui/chat/answer_text.h"

#include "ui/theme/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QWheelEvent>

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
} // namespace

AnswerText::AnswerText(FilledText text, std::function<bool(const Slot &)> traceable)
    : m_text(std::move(text)), m_traceable(std::move(traceable))
{
    setObjectName(u"answerText"_s);
    setAccessibleName(Tr::tr("Answer"));
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(theme::font(1.12));
    document()->setDocumentMargin(0);
    document()->setIndentWidth(18);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(int(size.height()) + 2); });
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit valueClicked(m_text.values.value(link.fragment().toInt())); });
    render();
}

void AnswerText::render()
{
    static const QRegularExpression placeholder(FilledText::open + u"\\d+"_s + FilledText::close);
    QTextDocument &page = *document();
    page.setMarkdown(m_text.markdown,
                     QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                         QTextDocument::MarkdownNoHTML);
    removeImagesAndLinks(page);
    for (QTextCursor cursor = page.find(placeholder); !cursor.isNull();
         cursor = page.find(placeholder, cursor)) {
        const int index = cursor.selectedText().sliced(1).chopped(1).toInt();
        const Slot slot = m_text.values.value(index);
        QTextCharFormat format = cursor.charFormat();
        if (slot.row != Slot::label)
            format.setFontWeight(QFont::DemiBold);
        if (m_traceable && m_traceable(slot)) {
            format.setAnchor(true);
            format.setAnchorHref(u"#%1"_s.arg(index));
            format.setForeground(theme::colors().accentText);
            format.setToolTip(Tr::tr("Show the rows behind this"));
        }
        cursor.insertText(slot.text, format);
    }
}

void AnswerText::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        render();
    QTextBrowser::changeEvent(event);
}

void AnswerText::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace rowan

#include "ui/chat/answer_text.h"

#include "report/rich_text.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"

#include <QPainter>
#include <QWheelEvent>

namespace rowan {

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
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit valueClicked(m_text.values.value(link.fragment().toInt())); });
    render();
}

void AnswerText::render()
{
    fillDocument(*document(), m_text, [this](int index, QTextCharFormat &format) {
        if (!m_traceable || !m_traceable(m_text.values.value(index)))
            return;
        format.setAnchor(true);
        format.setAnchorHref(u"#%1"_s.arg(index));
        format.setForeground(theme::colors().accentText);
        format.setToolTip(Tr::tr("Show the rows behind this"));
    });
    m_measured.reset(document()->clone());
    m_measured->setDefaultFont(font());
    m_measured->setIndentWidth(document()->indentWidth());
    updateGeometry();
}

void AnswerText::paintEvent(QPaintEvent *event)
{
    QTextBrowser::paintEvent(event);
    QPainter painter(viewport());
    paintFocusRing(painter, *this);
}

void AnswerText::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        render();
    QTextBrowser::changeEvent(event);
}

int AnswerText::heightForWidth(int width) const
{
    m_measured->setTextWidth(width);
    return int(m_measured->size().height()) + 2;
}

void AnswerText::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace rowan

#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>

namespace rowan {

namespace {
/// A QLabel's pixmap would keep the colours of the theme it was made in.
class IconLabel : public QWidget
{
public:
    IconLabel(QIcon icon, int size) : m_icon(std::move(icon))
    {
        setFixedSize(size, std::max(size, fontMetrics().height()));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

class Caption : public QLabel
{
protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(theme::colors().muted);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }

    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ToolTip)
            setToolTip(plainToolTip(text()));
        return QLabel::event(event);
    }
};
} // namespace

QLabel *makeCaption()
{
    auto *label = new Caption;
    label->setTextFormat(Qt::PlainText);
    label->setMinimumWidth(20);
    return label;
}

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    // One long word must not widen the pane.
    label->setMinimumWidth(40);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel *makeHeading(const QString &text, double scale)
{
    QLabel *label = makeParagraph(text);
    label->setFont(theme::font(scale, QFont::DemiBold));
    return label;
}

QPushButton *makeButton(const QString &text, const char *role)
{
    auto *button = new QPushButton(withoutMnemonics(text));
    button->setProperty("role", QString::fromLatin1(role));
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QToolButton *makeToolButton(const QString &icon, const QString &text, bool showText)
{
    auto *button = new QToolButton;
    if (!icon.isEmpty())
        button->setIcon(theme::icon(icon));
    button->setText(withoutMnemonics(text));
    button->setToolButtonStyle(icon.isEmpty()
                                   ? Qt::ToolButtonTextOnly
                                   : (showText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    if (!showText && !icon.isEmpty()) {
        button->setToolTip(plainToolTip(text));
        button->setAccessibleName(text);
    }
    return button;
}

QFrame *makeFrame(const char *role)
{
    auto *frame = new QFrame;
    frame->setProperty("role", QString::fromLatin1(role));
    return frame;
}

QWidget *makeIconLabel(const QIcon &icon, int size)
{
    return new IconLabel(icon, size);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QString plainToolTip(const QString &text)
{
    return u"<p style='white-space:%1'>%2</p>"_s.arg(text.size() > 80 ? u"pre-wrap"_s : u"pre"_s,
                                                     shortened(text, 1500).toHtmlEscaped());
}

void setClipboard(const QString &text, const QString &html)
{
    auto *data = new QMimeData;
    data->setText(text);
    if (!html.isEmpty())
        data->setHtml(html);
    QGuiApplication::clipboard()->setMimeData(data);
}

void clearLayout(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        } else if (QLayout *inner = item->layout()) {
            clearLayout(*inner);
        }
    }
}

void showPopup(QWidget *popup, QPoint anchor)
{
    popup->setWindowFlags(Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setProperty("role", u"popup"_s);
    popup->adjustSize();
    const QRect screen = popup->screen()->availableGeometry();
    popup->move(std::max(screen.left(), std::min(anchor.x(), screen.right() - popup->width())),
                std::max(screen.top(), std::min(anchor.y(), screen.bottom() - popup->height())));
    popup->show();
    popup->setFocus();
}

} // namespace rowan

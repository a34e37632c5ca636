#include "ui/widgets/focus.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace rowan {

namespace {
bool isReadBefore(const QWidget *one, const QWidget *other)
{
    const bool sameLine = one->y() <= other->geometry().bottom() && other->y() <= one->geometry().bottom();
    return sameLine ? one->x() < other->x() : one->y() < other->y();
}

void collect(QWidget &widget, QWidgetList &order)
{
    if (widget.focusPolicy() & Qt::TabFocus && !widget.focusProxy())
        order << &widget;
    // Being on the same line is not transitive, which rules out a library sort.
    QWidgetList children;
    for (QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow())
            children.insert(std::ranges::find_if(children, std::bind_front(isReadBefore, child)), child);
    }
    for (QWidget *child : std::as_const(children))
        collect(*child, order);
}
} // namespace

void orderFocusAsRead(QWidget &window)
{
    QWidgetList order;
    collect(window, order);
    for (const auto &[first, second] : order | std::views::pairwise)
        QWidget::setTabOrder(first, second);
}

void paintFocusRing(QPainter &painter, const QWidget &widget)
{
    if (!widget.hasFocus() || !widget.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::colors().accent);
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace rowan

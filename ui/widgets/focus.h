#pragma once

class QPainter;
class QWidget;

namespace rowan {

/// Makes Tab go through the window as it is read. Qt's own order is that in which the widgets were made.
void orderFocusAsRead(QWidget &window);
/// For widgets that paint themselves. It shows only once the keyboard has moved the focus.
void paintFocusRing(QPainter &painter, const QWidget &widget);

} // namespace rowan

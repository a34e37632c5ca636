#include "ui/widgets/spinner.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace rowan {

void Spinner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::colors().accentText, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(rect().adjusted(2, 2, -2, -2), -m_degrees * 16, 260 * 16);
}

void Spinner::timerEvent(QTimerEvent *)
{
    m_degrees = (m_degrees + 20) % 360;
    update();
}

} // namespace rowan

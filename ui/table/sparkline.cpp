#include "ui/table/sparkline.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace rowan {

void paintSparkline(QPainter &painter, const QRectF &area, const QList<qint64> &counts)
{
    const auto tallest = double(std::max<qint64>(1, std::ranges::max(counts)));
    const double step = std::min(area.width() / double(counts.size()), 16.0);
    QColor color = theme::colors().series[0];
    color.setAlphaF(0.55F);
    for (qsizetype index = 0; index < counts.size(); ++index) {
        const double height =
            counts[index] == 0 ? 0
                               : std::max(1.0, std::round(area.height() * double(counts[index]) / tallest));
        painter.fillRect(QRectF(area.left() + double(index) * std::floor(step), area.bottom() - height,
                                std::max(1.0, std::floor(step) - 1), height),
                         color);
    }
}

QString shareText(qint64 part, qint64 whole)
{
    const double percent = whole == 0 ? 0 : 100.0 * double(part) / double(whole);
    if (part > 0 && part < whole && (percent < 1 || percent > 99))
        return percent < 1 ? u"<1%"_s : u">99%"_s;
    return QString::number(qRound(percent)) + u'%';
}

QString typeIconName(ColumnType type)
{
    switch (type) {
    case ColumnType::Integer:
    case ColumnType::Decimal:
        return u"number"_s;
    case ColumnType::Boolean:
        return u"boolean"_s;
    case ColumnType::Date:
    case ColumnType::Timestamp:
        return u"date"_s;
    case ColumnType::Time:
        return u"time"_s;
    case ColumnType::Text:
        break;
    }
    return u"text"_s;
}

} // namespace rowan

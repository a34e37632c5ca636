#pragma once

#include "tables/profile.h"

class QPainter;

namespace rowan {

/// A histogram with no axes.
void paintSparkline(QPainter &painter, const QRectF &area, const QList<qint64> &counts);

/// "12%", but never 0% for some nor 100% for most.
QString shareText(qint64 part, qint64 whole);
QString typeIconName(ColumnType type);

} // namespace rowan

#pragma once

#include "base/format.h"

namespace rowan {

struct Tick
{
    double position;
    QString label;
};

/// Each gives about `count` round positions from `low` to `high`.
QList<Tick> numberTicks(double low, double high, int count, const CellStyle &style, bool wholeNumbers);
/// Positions are powers of ten.
QList<Tick> logTicks(double low, double high, int count, const CellStyle &style);
/// Positions are seconds since 1970. No step is finer than `grain`.
QList<Tick> timeTicks(double low, double high, int count, DateGrain grain);

} // namespace rowan

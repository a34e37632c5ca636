#pragma once

#include "base/text.h"

#include <QDate>

#include <optional>

namespace rowan {

/// A stretch of time that a column is named after.
struct NamedPeriod
{
    enum class Grain { Year, Date, MonthName, Other };

    Grain grain = Grain::Other;
    /// The part of the name that says it, and the rest: "2020" and "Women" for "Women 2020".
    QString text;
    QString rest;
    /// For Grain::Date. A month counts as its first day.
    QDate day;
};

std::optional<NamedPeriod> periodIn(const QString &name);

} // namespace rowan

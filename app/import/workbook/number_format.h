#pragma once

#include "base/text.h"

namespace rowan {

/// What a spreadsheet's number format says about the numbers shown in it.
struct NumberFormat
{
    enum class Kind { Number, Percent, Date, Clock, Duration, Padded };

    Kind kind = Kind::Number;
    /// A currency or a measure. For Padded, the mask, such as 000-00-0000.
    std::string unit;
};

/// `code` is empty for the formats that are built in, and known only by their `id`.
NumberFormat readNumberFormat(int id, const QString &code);

} // namespace rowan

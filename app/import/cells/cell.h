#pragma once

#include "import/cells/moment.h"
#include "import/cells/number.h"
#include "import/cells/words.h"

namespace rowan {

enum class CellKind { Blank, Missing, Number, Date, Time, Boolean, Word };

/// Everything that one cell could mean. Only the member for its kind is filled.
struct Cell
{
    CellKind kind = CellKind::Blank;
    std::string_view text;
    Number number;
    Moment moment;
    bool truth = false;

    /// `expected` only changes the order of the attempts, and so the speed.
    explicit Cell(std::string_view written, CellKind expected = CellKind::Number) : text(trimmed(written))
    {
        if (text.empty())
            return;
        if (expected == CellKind::Date && scanMoment(text, moment))
            kind = moment.hasDate() ? CellKind::Date : CellKind::Time;
        else if (expected != CellKind::Boolean && scanNumber(text, number))
            kind = CellKind::Number;
        else
            classifyRest();
    }

    bool isValue() const
    {
        return kind != CellKind::Blank && kind != CellKind::Missing && kind != CellKind::Word;
    }

private:
    void classifyRest();
};

} // namespace rowan

#pragma once

#include "import/cells/moment.h"
#include "import/cells/number.h"
#include "import/cells/words.h"

namespace rowan {

enum class CellKind { Blank, Missing, Number, Date, Time, Boolean, Word };

/// What a typed source says a cell is. The values are what a spool holds.
enum class Declared : char {
    /// Whatever its text spells, as in a CSV file.
    Written = 't',
    /// Text in a source that has numbers too. Only a date or a plain number in it is taken for one.
    String = 's',
    /// Text that is nothing else, such as a code padded with zeros.
    Literal = 'x',
    /// Digits with a decimal point, then perhaps a unit.
    Number = 'n',
    /// As h:mm:ss.
    Duration = 'p',
    Error = 'e',
    /// A formula whose result was not saved.
    Unsaved = 'f'
};

/// Everything that one cell could mean. Only the member for its kind is filled.
struct Cell
{
    CellKind kind = CellKind::Blank;
    std::string_view text;
    Number number;
    Moment moment;
    bool truth = false;
    Declared declared;

    /// `expected` only changes the order of the attempts, and so the speed.
    explicit Cell(std::string_view written, CellKind expected = CellKind::Number,
                  Declared as = Declared::Written)
        : text(trimmed(written)), declared(as)
    {
        if (text.empty())
            return;
        if (as != Declared::Written && as != Declared::String)
            takeAsDeclared();
        else if (expected == CellKind::Date && scanMoment(text, moment) &&
                 moment.sense != Moment::Sense::PerhapsDuration)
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
    void takeAsDeclared();
};

} // namespace rowan

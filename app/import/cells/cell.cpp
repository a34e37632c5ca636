#include "import/cells/cell.h"

#include "base/text.h"

namespace rowan {

void Cell::takeAsDeclared()
{
    kind = declared == Declared::Error ? CellKind::Missing : CellKind::Word;
    if (declared == Declared::Number && scanDeclaredNumber(text, number))
        kind = CellKind::Number;
    if (declared == Declared::Duration && scanMoment(text, moment)) {
        kind = CellKind::Time;
        moment.sense = Moment::Sense::Duration;
    }
}

void Cell::classifyRest()
{
    // Full-width digits, as East Asian keyboards type them. The cell's views last until the next such cell.
    static thread_local std::string narrowed;
    if (text.size() <= 96 && text.size() >= 3 && text >= "！" && text < "：") {
        narrowed = fromUtf8(text).normalized(QString::NormalizationForm_KC).toStdString();
        const std::string_view written = text;
        *this = Cell(narrowed);
        text = written;
        return;
    }
    number = {};
    moment = {};
    if (const auto value = scanBoolean(text)) {
        kind = CellKind::Boolean;
        truth = *value;
    } else if (scanNumber(text, number)) {
        kind = CellKind::Number;
    } else if (scanMoment(text, moment)) {
        kind = moment.hasDate() ? CellKind::Date : CellKind::Time;
    } else {
        // Eurostat says why a figure is missing: ": c".
        number = {.flag = text.starts_with(": ") && isStatusFlag(text.substr(2)) ? text.substr(2)
                                                                                 : std::string_view()};
        kind = isMissingMarker(text) || !number.flag.empty() ? CellKind::Missing : CellKind::Word;
    }
}

} // namespace rowan

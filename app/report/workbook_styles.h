#pragma once

#include "base/frame.h"

namespace rowan {

/// The number formats of an exported workbook, so that a spreadsheet shows each column as Rowan does.
class WorkbookStyles
{
public:
    static constexpr int header = 1;

    /// A position among the cell styles; 0 for the general one.
    int styleFor(const Column &column);
    /// The content of the style sheet.
    QString xml() const;

private:
    QStringList m_formats;
};

/// SQL for a column's numbers as a spreadsheet holds them: a percent as a fraction, and a duration in days.
QString spreadsheetNumber(const Column &column);

} // namespace rowan

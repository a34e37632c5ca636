#pragma once

#include "import/text/spool.h"
#include "import/workbook/number_format.h"

namespace rowan {

struct CellFormat
{
    NumberFormat number;
    int indent = 0;
    bool bold = false;
};

/// Spools the cells of one sheet as what their formats show them to be, whichever kind of workbook they are
/// from.
class SheetWriter
{
public:
    SheetWriter(const QString &path, bool countsFrom1904) : m_spool(path), m_from1904(countsFrom1904) {}

    void addText(size_t column, std::string_view text, const CellFormat &format);
    void addNumber(size_t column, double value, const CellFormat &format);
    void add(size_t column, std::string_view text, Declared declared);
    /// The formula of a cell in this row.
    void noteFormula(std::string_view formula);
    void merge(const MergedCells &cells);
    /// Does nothing for a row with no cells.
    void endRow(qint64 line, int outline, bool hidden);

    bool isEmpty() const { return m_rows == 0; }
    Result<Sheet> finish(const QString &title, bool hidden);

private:
    void addDate(size_t column, double days);

    Spool m_spool;
    bool m_from1904;
    RowStyle m_style;
    bool m_hasCells = false;
    bool m_hasLabel = false;
    qint64 m_rows = 0;
    qint64 m_hiddenRows = 0;
    std::vector<MergedCells> m_merges;
};

/// Appends a run of raised text to a cell's. Only the power of "km²" is kept: any other is a footnote mark.
void appendRaised(std::string &text, std::string_view raised);

} // namespace rowan

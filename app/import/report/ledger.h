#pragma once

#include "import/cells/choices.h"
#include "import/report/labels.h"
#include "import/text/row.h"

#include <cmath>

namespace rowan {

/// A table's rows as labels and figures, for finding how they add up. It borrows the rows.
class Ledger
{
public:
    struct Line
    {
        const Row *row = nullptr;
        /// Its innermost label, and how far in that stands: by column, outline level and indent.
        std::string_view label;
        int depth = 0;
        /// What one of its labels says, and which that is.
        RowLabel said;
        size_t saidAt = 0;
        bool hasFigures = false;
        bool afterGap = false;
        /// It has a word in a column of years or dates.
        bool wordForPeriod = false;
        /// It has a percentage in a column of other figures.
        bool strayPercent = false;
        /// It lacks a label that most lines have.
        bool lacksKey = false;
    };
    struct Figures
    {
        size_t column = 0;
        /// The step that its values are rounded to.
        double step = 1;
        bool isRate = false;
        bool anyNegative = false;
        /// Its "1.234" could be a fraction or thousands, and the totals may tell.
        DecimalMark openMark = DecimalMark::Unknown;
    };
    struct Key
    {
        size_t column = 0;
        bool holdsPeriods = false;
        bool holdsDates = false;
        /// Numbers that name a row, such as its rank or code.
        bool holdsNumbers = false;
    };
    static constexpr int depthOfAColumn = 10'000;

    /// `thousands` says how to take "1.234" where nothing else settles it.
    Ledger(std::span<const Row *const> rows, const QStringList &names, bool thousands);

    size_t size() const { return lines.size(); }
    /// NaN where there is none.
    double figure(size_t line, size_t index) const { return m_values[line * figures.size() + index]; }
    /// With the labels that were written once filled in.
    std::string_view key(size_t line, size_t index) const { return m_keys[line * keys.size() + index]; }
    void setKey(size_t line, size_t index, std::string_view text)
    {
        m_keys[line * keys.size() + index] = text;
    }
    bool hasKey(size_t line, std::string_view text) const;
    /// Takes each line's label and depth from the first `count` keys.
    void labelBy(size_t count);

    std::vector<Line> lines;
    std::vector<Figures> figures;
    std::vector<Key> keys;
    /// How many keys stand to the left of the figures.
    size_t leadingKeys = 0;

private:
    void addColumn(size_t column, const QStringList &names, bool thousands,
                   std::vector<std::vector<double>> &values);
    void readLabels();

    std::vector<double> m_values;
    std::vector<std::string_view> m_keys;
};

} // namespace rowan

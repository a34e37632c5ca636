#pragma once

#include "base/frame.h"
#include "base/result.h"

namespace rowan {

/// A computed value in an answer's text.
struct Slot
{
    QString text;
    /// The row of a slot that only names a column.
    static constexpr qint64 label = -2;

    /// Where it came from in the result; -1 for a list or the row count.
    qint64 row = -1;
    int column = -1;
    /// The cell was blank, NaN or infinite.
    bool blank = false;
};

/// Text whose values are kept apart from its Markdown, so that no cell can become markup.
struct FilledText
{
    /// Each slot stands here as `open`, its index, `close`.
    static constexpr QChar open = u'\uE000';
    static constexpr QChar close = u'\uE001';

    QString markdown;
    QList<Slot> values;

    /// The Markdown with its values in place, for a terminal or the clipboard.
    QString plain() const;
    /// What the writer typed, without the values.
    QString prose() const;
};

/// A result as slots see it: its first rows, its last rows, and its size.
struct SlotRows
{
    Frame head;
    QList<QVariantList> tail;
    qint64 rowCount = 0;
};

/// Fills `{column}`, `{column[n]}`, `{column[*]}` and `{row_count}`. The error is worded for the model,
/// and quotes only the slot as it was written.
Result<FilledText> fillSlots(const QString &text, const SlotRows &rows);
/// Text that has no slots, such as a question back.
FilledText unfilled(const QString &text);
/// Rowan's own sentence for a result that came with none it can use.
FilledText captionFor(const SlotRows &rows);

/// The columns that the text shows with a format such as ".1%".
QStringList slotsInPercent(const QString &text);

} // namespace rowan

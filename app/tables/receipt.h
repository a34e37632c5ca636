#pragma once

#include "import/cells/reading.h"

namespace rowan {

/// The formats that a receipt names. Stored in the user's database: keep the values.
namespace formatName {
inline const QString text = u"Text"_s;
inline const QString workbook = u"Workbook"_s;
inline const QString json = u"JSON"_s;
inline const QString sqlite = u"SQLite"_s;
inline const QString parquet = u"Parquet"_s;
inline const QString html = u"HTML"_s;
inline const QString spss = u"SPSS"_s;
inline const QString stata = u"Stata"_s;
inline const QString sas = u"SAS"_s;
} // namespace formatName

struct ColumnReceipt
{
    Reading reading;
    /// Cells such as "n/a" that were read as blank.
    qint64 markers = 0;
    /// Cells that held something else, and are blank in the table.
    qint64 unreadable = 0;
    QString firstUnreadable;
    qint64 firstUnreadableLine = 0;
    /// A workbook's error values, and its formulas with no saved result.
    qint64 errors = 0;
    qint64 unsaved = 0;
    /// Its labels were written once for several rows.
    bool filledDown = false;
};
ROWAN_JSON(ColumnReceipt, reading, markers, unreadable, firstUnreadable, firstUnreadableLine, errors, unsaved,
           filledDown)

/// A total that is not the sum of its parts, or a row that is such a sum with nothing else to say so.
struct StatedTotal
{
    qint64 line = 0;
    QString label;
    /// Among the table's columns.
    int column = 0;
    double stated = 0;
    double computed = 0;
    /// It is still a row of the table.
    bool kept = false;
};
ROWAN_JSON(StatedTotal, line, label, column, stated, computed, kept)

/// Lines of one kind that are not rows of the table.
struct SetAside
{
    enum class Reason {
        Above,
        Ragged,
        Total,
        Note,
        RepeatedHeader,
        Unreadable,
        Heading,
        Continuation,
        Metadata,
        Outside
    };

    Reason reason = Reason::Above;
    qint64 count = 0;
    /// The first few.
    QList<qint64> lines;
};
ROWAN_JSON(SetAside, reason, count, lines)

/// How a table was read.
struct Receipt
{
    /// The separator of a single column, here and in TableChoices. Stored too: keep the value.
    static inline const QString noSeparator = u"none"_s;
    static inline const QString fixedWidth = u"fixed"_s;

    /// One of formatName, or a kind of server; empty for a computed table.
    QString format;
    /// These two are set only where the user can change them.
    QString encoding;
    QString separator;
    /// 0 where the format names its own columns.
    qint64 firstLine = 0;
    int headerRows = 0;
    /// The header names fewer columns than the rows fill.
    bool headerTooShort = false;
    /// There was too little text to be sure of the encoding.
    bool encodingInDoubt = false;
    /// Bytes that are not valid in the encoding, now shown as U+FFFD.
    qint64 brokenCharacters = 0;
    /// Where a further table starts in the same text, or 0.
    qint64 nextTableLine = 0;
    /// One for each column of the table, or none where the format has types.
    QList<ColumnReceipt> columns;
    QList<SetAside> setAside;
    /// The first few, and how many there are.
    QList<StatedTotal> oddTotals;
    qint64 oddTotalCount = 0;
    /// It is laid out as a report, but is too long to be tidied as a whole.
    bool tooLongToTidy = false;
    /// Rows that its workbook hides. They are in the table.
    qint64 hiddenRows = 0;
    /// Its periods ran across the columns, and were turned into rows.
    bool longForm = false;
    /// What else was in its archive and could not be opened, each with the reason.
    QStringList unopened;

    qint64 count(SetAside::Reason reason) const;
};
ROWAN_JSON(Receipt, format, encoding, separator, firstLine, headerRows, headerTooShort, encodingInDoubt,
           brokenCharacters, nextTableLine, columns, setAside, oddTotals, oddTotalCount, tooLongToTidy,
           hiddenRows, longForm, unopened)

} // namespace rowan

#pragma once

#include "base/meaning.h"

#include <map>

namespace rowan {

enum class DateOrder { Unknown, DayFirst, MonthFirst, YearFirst };
NLOHMANN_JSON_SERIALIZE_ENUM(DateOrder, {{DateOrder::Unknown, ""},
                                         {DateOrder::DayFirst, "dmy"},
                                         {DateOrder::MonthFirst, "mdy"},
                                         {DateOrder::YearFirst, "ymd"}})

enum class DecimalMark { Unknown, Point, Comma };
NLOHMANN_JSON_SERIALIZE_ENUM(DecimalMark, {{DecimalMark::Unknown, ""},
                                           {DecimalMark::Point, "point"},
                                           {DecimalMark::Comma, "comma"}})

enum class ColumnChoice {
    Automatic,
    Text,
    NumberPoint,
    NumberComma,
    DayFirst,
    MonthFirst,
    YearFirst,
    TimeOfDay,
    HoursMinutes,
    MinutesSeconds
};
NLOHMANN_JSON_SERIALIZE_ENUM(ColumnChoice, {{ColumnChoice::Automatic, ""},
                                            {ColumnChoice::Text, "text"},
                                            {ColumnChoice::NumberPoint, "point"},
                                            {ColumnChoice::NumberComma, "comma"},
                                            {ColumnChoice::DayFirst, "dmy"},
                                            {ColumnChoice::MonthFirst, "mdy"},
                                            {ColumnChoice::YearFirst, "ymd"},
                                            {ColumnChoice::TimeOfDay, "time"},
                                            {ColumnChoice::HoursMinutes, "h:mm"},
                                            {ColumnChoice::MinutesSeconds, "m:ss"}})

/// The user's word on how one table is read. Whatever is left at its default, Rowan decides.
/// Stored in the user's database: keep the names.
struct TableChoices
{
    QString encoding;
    /// One character, or Receipt::noSeparator for a single column.
    QString separator;
    /// The line on which the header, or else the data, starts; 0 to find it.
    qint64 firstLine = 0;
    /// -1 to decide.
    int headerRows = -1;
    /// Treat totals, headings, notes and further tables as data, and fill in no labels.
    bool keepAllRows = false;
    /// Fill rows that have too few cells with blanks.
    bool padShortRows = false;
    bool allText = false;
    /// These two settle only what the values leave open.
    DateOrder dateOrder = DateOrder::Unknown;
    DecimalMark decimalMark = DecimalMark::Unknown;
    std::map<std::string, ColumnChoice> columns;
    /// By column. Of each, only the kind, unit, scale and whether it adds up count.
    std::map<std::string, Meaning> meanings;
    /// Turn the years or months that run across the columns into rows.
    bool longForm = false;
    /// Treat a sheet that its workbook hides like any other.
    bool useHidden = false;
    /// Its columns' names are no data, whatever they look like.
    bool shareNames = false;
};
ROWAN_JSON(TableChoices, encoding, separator, firstLine, headerRows, keepAllRows, padShortRows, allText,
           dateOrder, decimalMark, columns, meanings, longForm, useHidden, shareNames)

/// By table title, since a source can hold several.
using SourceChoices = std::map<std::string, TableChoices>;

/// What the command line says about every table; it wins over remembered choices.
struct ReadFlags
{
    bool allText = false;
    DateOrder dateOrder = DateOrder::Unknown;
    DecimalMark decimalMark = DecimalMark::Unknown;
    bool useCache = true;
    QString encoding;
    bool useHidden = false;
    bool longForm = false;
};
ROWAN_JSON(ReadFlags, allText, dateOrder, decimalMark, encoding, useHidden, longForm)

} // namespace rowan

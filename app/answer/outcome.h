#pragma once

#include "answer/slots.h"
#include "answer/step.h"
#include "llm/connection.h"
#include "tables/table.h"

#include <QDateTime>

namespace rowan {

/// What one of Rowan's checks, or the model's review, found.
struct Check
{
    enum class Level { Ok, Warning };

    QString name;
    Level level = Level::Ok;
    QString message;
    /// Worth showing on the card even though nothing is wrong.
    bool notable = false;

    // The names that more than one place must agree on. The others are in checks/check.cpp.
    /// The entry that only says which checks could not run.
    static inline const QString notRun = u"not_run"_s;
    static inline const QString review = u"review"_s;
    static inline const QString figures = u"figures"_s;
    static inline const QString readsData = u"reads_data"_s;
    bool ran() const { return name != notRun; }
};

/// One piece of code with its result, ready to show.
struct AnswerPart
{
    /// As its author wrote it. Only this is ever shown to a model.
    StepPart written;
    /// What ran: the same, unless Rowan mended a filter value.
    QString code;
    /// The syntax tree of SQL that has one.
    Json tree;
    /// Invalid if Python only printed or drew.
    Table result;
    SlotRows rows;
    FilledText text;
    QList<ChartSpec> charts;
    QString printed;
    QByteArrayList images;
    bool readsData = true;
    /// Whether the rows behind it are at hand to be probed.
    bool probeable = true;
    /// For Python: what its run showed to the checks.
    Json observed;
    /// For a cleaned table: the rows that went and the cells that changed.
    Table changes;
    QString changesSummary;
};

/// What the same code gave on an earlier file.
struct Earlier
{
    QString text;
    Table result;
    bool same = false;
};

/// Some rows of one table, to be asked about in its place.
struct Subset
{
    QString table;
    /// As they were when the filter was set.
    QList<Column> columns;
    /// SQL that Rowan wrote.
    QString condition;
};

/// What came of a question: all that a reader of the card, or of an export, is shown.
struct Outcome
{
    enum class Status { Working, Answered, Clarify, Explained, Failed, Stopped };

    Status status = Status::Working;
    QString question;
    /// Parts can be present while Working: they are then still being verified.
    QList<AnswerPart> parts;
    /// For Clarify and Explained.
    FilledText text;
    QStringList options;
    QStringList assumptions;
    QList<Check> checks;
    std::optional<Error> error;
    /// The last code that was tried, for the user to mend.
    StepPart failedCode;
    std::optional<Earlier> earlier;

    /// What it was computed from, and when.
    Tables tables;
    std::optional<Subset> subset;
    QDateTime computed;

    /// What later questions may be told, who wrote it, and at what level they could see the data.
    std::optional<Step> step;
    QString model;
    Sharing sharing = Sharing::Schema;

    /// The text of every part, with its values.
    QString plainText() const;
    /// Whether some part's code names the column.
    bool mentions(const QString &name) const;
    /// Those of `tables` that its code reads.
    Tables tablesRead() const;
    QStringList warnings() const;
};

} // namespace rowan

#pragma once

#include "answer/slots.h"
#include "answer/step.h"
#include "llm/provider.h"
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

    /// The name of the entry that only says which checks could not run.
    static constexpr QStringView notRun = u"not_run";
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

/// A line of the account of how an answer came about.
struct StepRecord
{
    QString title;
    QString detail;
    /// A failed call or a change of model, which explains a wait.
    bool aboutService = false;
};

/// What the same code gave on an earlier file.
struct Earlier
{
    QString text;
    Table result;
    bool same = false;
};

/// All that a card shows. A value: the worker sends a fresh copy at each stage.
struct Answer
{
    enum class Status { Working, Answered, Clarify, Explained, Failed, Stopped };

    Status status = Status::Working;
    QString question;
    /// What is happening now, and the code as it is being written.
    QString stage;
    QString draft;

    /// Parts can be present while Working: they are then still being verified.
    QList<AnswerPart> parts;
    /// For Clarify and Explained.
    FilledText text;
    QStringList options;
    QStringList assumptions;
    QList<Check> checks;
    /// A first version was shown and then replaced.
    bool corrected = false;
    /// The user changed its code.
    bool edited = false;
    std::optional<Error> error;
    /// The last code that was tried, for the user to mend.
    StepPart failedCode;

    /// The tables it was computed from.
    Tables tables;
    /// What later questions may be told, and the level at which its author could see the data.
    std::optional<Step> step;
    Sharing sharing = Sharing::Schema;

    QList<StepRecord> steps;
    /// Every request, exactly as it was sent.
    QList<QList<Message>> sent;
    QString model;
    Usage usage;
    double secondsToFirstAnswer = 0;
    double seconds = 0;
    QDateTime computed;
    /// It is the saved answer to the same question, and the model was not asked.
    bool reused = false;
    /// Set if it may be given again; see history/reuse.h.
    QString reuseKey;
    std::optional<Earlier> earlier;

    /// The text of every part, with its values.
    QString plainText() const;
    /// Whether some part's code names the table, or column.
    bool mentions(const QString &name) const;
    /// Those of `tables` that its code reads.
    Tables tablesRead() const;
    QStringList warnings() const;
};

} // namespace rowan

#pragma once

#include "agent/execution/workbench.h"
#include "checks/check.h"

namespace rowan {

/// The one place where anything that touched the data becomes text for a model.
/// Each function gives no more than the sharing level allows.
class Disclosure
{
public:
    /// In characters. With the instructions, earlier turns and a few repairs, it leaves room in 8k tokens.
    static constexpr qsizetype usualBudget = 6400;

    /// `small` is set for a small model, to the language that it is to write. A name that is data is no
    /// secret once the user's `question` spells it.
    Disclosure(Sharing level, Tables tables, std::optional<Language> small = {},
               const QString &question = {});

    /// The tables in about `budget` characters. When they do not fit, the columns that `focus` names come
    /// first.
    struct Schema
    {
        QString text;
        /// False if `focus` shaped it, so that it will differ from question to question.
        bool stable = true;
    };
    Result<Schema> tables(const QString &focus, qsizetype budget, const Cancel &cancel) const;

    /// None unless the model is small.
    QList<Turn> examples() const;
    /// Which columns hold the values that the question names, among the first rows. Only with samples.
    Result<QString> valuesNamedIn(const QString &question, const Cancel &cancel) const;
    /// At the summary level this runs the query once more, on `bench`.
    QString result(const AnswerPart &part, Workbench &bench, const Cancel &cancel) const;
    QString error(const Error &error, const StepPart &part) const;
    /// Empty if nothing about it may be said.
    QString finding(const Finding &finding) const;
    /// The turns that were made at this level or below.
    QList<Turn> history(const QList<Turn> &turns) const;
    /// The result's column names, for a model that got a slot wrong.
    QString columns(const Table &result) const;

private:
    QString columnName(const Table &table, int column) const;
    Result<QString> columnLine(const Table &table, int column, const Frame &head, const Cancel &cancel) const;
    QString resultRowsText(const AnswerPart &part, Workbench &bench, const Cancel &cancel) const;
    Result<QString> tableText(const Table &table, const QList<int> &columns, bool detailed,
                              const Cancel &cancel) const;
    /// Replaces the names that a pivot made from values, wherever they stand in Rowan's or the engine's
    /// words.
    QString withoutDataNames(QString text) const;

    Sharing m_level;
    Tables m_tables;
    std::optional<Language> m_small;
};

} // namespace rowan

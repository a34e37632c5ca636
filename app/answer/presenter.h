#pragma once

#include "answer/figures.h"
#include "answer/question.h"

namespace rowan {

/// Turns a result and its author's words into what the user reads, under the rule on figures.
class Presenter
{
public:
    Presenter(const Question &question, const QList<Turn> &history, Tables tables);

    /// Why a text was not used: the part then has Rowan's own caption instead.
    struct Fault
    {
        /// For the model. It quotes nothing but the model's own words.
        QString objection;
        bool aboutSlots = false;
    };
    /// Fills in the part's text and charts.
    std::optional<Fault> present(AnswerPart &part) const;

    /// The objection to text that has no result behind it, if there is one.
    std::optional<QString> objectionTo(const QString &text) const;
    /// The assumptions that keep to the rule.
    QStringList allowedAssumptions(const QStringList &assumptions, const QList<AnswerPart> &parts) const;
    FigureRule ruleFor(const QList<AnswerPart> &parts) const;

private:
    FigureRule m_rule;
    Tables m_tables;
};

} // namespace rowan

#pragma once

#include <QSet>
#include <QStringList>

namespace rowan {

/// The rule on figures: outside its slots, a model's prose may hold only figures that are not results.
class FigureRule
{
public:
    /// Allows the figures and wording of a question.
    void allowQuestion(const QString &question);
    /// Allows these names where they are written out, and the years in them anywhere.
    void allowNames(const QStringList &names);
    /// Allows the figures in a note or a text parameter.
    void allowText(const QString &text);
    /// Allows a numeric parameter, also as a percentage or a confidence level.
    void allowNumber(double value);
    bool allows(double value) const;

    /// The figures and verdicts in `prose` that nothing accounts for, as they were written.
    QStringList violations(const QString &prose) const;
    /// Whether a word or name comes from a question, a column name or the code.
    bool mentions(const QString &words) const;

private:
    QList<double> m_numbers;
    QStringList m_names;
    QString m_questions;
    QString m_known;
};

} // namespace rowan

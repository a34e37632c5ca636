#pragma once

#include "answer/question.h"

namespace rowan {

/// A file of questions to be answered all at once.
struct QuestionList
{
    enum class Type { Sentence, Number, Integer, String, Boolean, Png };

    struct Item
    {
        /// Its key in the output: a declared key, or else the question.
        QString name;
        Type type = Type::Sentence;
        /// What a key's line says after its type.
        QString description;
    };

    static constexpr qsizetype mostItems = 1000;
    static constexpr qint64 mostBytes = 1'000'000;

    static Result<QuestionList> parse(const QString &text);
    /// The file's text, whichever Unicode form it is saved in.
    static Result<QString> textOf(QIODevice &file);
    /// Whether text that the user dropped or pasted is such a list, rather than a table.
    static bool looksLikeOne(const QString &text);

    QList<Question> questions() const;

    QList<Item> items;
    /// What every item is asked with: the introduction, or with keys the whole list.
    QString context;
};

} // namespace rowan

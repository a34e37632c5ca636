#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace rowan {

using namespace Qt::StringLiterals;

/// The translation context of every string that a person reads.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Rowan)
};

inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline QString shortened(const QString &text, qsizetype length)
{
    return text.size() <= length ? text : text.left(length - 1) + u'…';
}

/// `wanted`, or `wanted_2` and so on, whichever `taken` lacks; adds it to `taken`. Case is ignored, as in
/// SQL.
QString claimName(const QString &wanted, QSet<QString> &taken);

/// Text as a search compares it: without case or accents.
QString searchable(const QString &text);

/// A short name for these bytes, which no others will share.
QString digestOf(QByteArrayView bytes);

/// A text file compiled into the program, such as "prompts/system.md".
QString resourceText(const QString &name);

} // namespace rowan

#pragma once

#include "tables/table.h"

namespace rowan {

// Telling names, addresses and free text from labels such as "North" or "Shipped". The words that this goes
// by are in resources/personal-data.json. In doubt, a text counts as personal.

enum class HeaderSense {
    Unknown,
    /// It names a kind of thing, such as "region" or "customer type".
    Kind,
    /// It names a person, an address, an identifier or a place for free text.
    Personal,
};
HeaderSense senseOfColumn(const Table &table, int column);
/// Whether some word of it is usual in headers.
bool hasHeaderWord(const QString &text);

/// Unless its title names a kind of thing, any table with a personal column.
bool mayListPeople(const Table &table);

/// A full name, an e-mail, web or street address, a telephone number or a long code, or a sentence.
bool isPersonalText(const QString &text);
/// Whether a word of it is a common given or family name.
bool hasCommonName(const QString &text);

/// Whether the text column holds labels, judged by its header and by some of its different `values`, of
/// `distinct` in all.
bool holdsLabels(const Table &table, int column, const QStringList &values, qint64 distinct);

} // namespace rowan

#pragma once

#include "report/document.h"

namespace rowan {

QStringList documentSuffixes();

/// Writes the report in the format that the path's suffix names: a document, or a format for tables, which
/// gets every result whole. Returns what the user should know about it. Blocks.
Result<QStringList> exportReport(const Report &report, const QString &path, const DrawChart &draw,
                                 const Cancel &cancel);

/// An answer in the forms that mail, documents and spreadsheets paste.
struct Copy
{
    QString text;
    QString html;
};
Result<Copy> copyOf(const Outcome &answer, const DrawChart &draw, const Cancel &cancel);

} // namespace rowan

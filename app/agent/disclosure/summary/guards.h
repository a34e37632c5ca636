#pragma once

#include "agent/disclosure/summary/makeup.h"
#include "checks/prober.h"

namespace rowan::summary {

/// Writes the SQL that tells, for each group of a summarising SELECT, whether a value is about enough rows.
class Guards
{
public:
    Guards(const sql::Scope &scope, const sql::Prober &prober) : m_scope(scope), m_prober(prober) {}

    /// An aggregate expression that is true where a value made of these may be shown.
    Result<QString> of(const Ingredients &part, bool adds) const;
    /// The SELECT with these expressions after its own.
    Result<Json> selectWith(const QStringList &guards) const;

    /// Whether the other SELECT reads the same tables, and takes a few rows more or fewer.
    Result<bool> differsByFewRowsFrom(const sql::Scope &other) const;

private:
    /// A join repeats rows, so it needs enough of each relation that `columns` read or that may list people.
    QString enoughRows(const QString &condition, const sql::Expressions &columns = {}) const;
    Result<QString> ofFigure(const Json &aggregate, const Figure &figure) const;
    QString ofKey(const Json &key) const;
    Result<Json> numberedFrom() const;

    sql::Scope m_scope;
    const sql::Prober &m_prober;
};

} // namespace rowan::summary

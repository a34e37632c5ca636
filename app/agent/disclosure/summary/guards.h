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

private:
    /// For a join, which repeats rows: of each relation that `columns` read, or with none of any relation.
    QString enoughRows(const QString &condition, const sql::Expressions &columns = {}) const;
    Result<QString> ofFigure(const Json &aggregate, const Figure &figure) const;
    QString ofKey(const Json &key) const;

    sql::Scope m_scope;
    const sql::Prober &m_prober;
};

} // namespace rowan::summary

#pragma once

#include <QList>
#include <QPointF>
#include <QRectF>
#include <QStringList>

namespace rowan {

/// A country or a state, from Natural Earth. Points are longitude and latitude.
struct Region
{
    /// The first is for display. The others are spellings, translations and codes.
    QStringList names;
    QString country;
    /// The first ring is the mainland. Rings inside others are holes.
    QList<QList<QPointF>> rings;
    QList<QRectF> ringBounds;
};

struct Atlas
{
    QList<Region> countries;
    QList<Region> states;
};

/// Loaded on first use, from any thread.
const Atlas &atlas();

/// The region for each name or code, or null. "GA" is Gabon among countries and Georgia among US states:
/// the reading that matches most names is taken for all.
QList<const Region *> matchRegions(const QStringList &names);

} // namespace rowan

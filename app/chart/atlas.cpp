#include "chart/atlas.h"

#include "base/text.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QResource>

namespace rowan {

namespace {
constexpr double stepsPerDegree = 180;

template <typename T>
T next(QDataStream &stream)
{
    T value{};
    stream >> value;
    return value;
}

QList<Region> readLayer(QDataStream &stream)
{
    QList<Region> regions(next<quint32>(stream));
    for (Region &region : regions) {
        region.names = QString::fromUtf8(next<QByteArray>(stream)).split(u'|');
        region.country = QString::fromUtf8(next<QByteArray>(stream));
        region.rings.resize(next<quint32>(stream));
        for (QList<QPointF> &ring : region.rings) {
            ring.resize(next<quint32>(stream));
            qint16 x = 0;
            qint16 y = 0;
            for (QPointF &point : ring) {
                x = qint16(x + next<quint16>(stream));
                y = qint16(y + next<quint16>(stream));
                point = {x / stepsPerDegree, y / stepsPerDegree};
            }
            const auto [left, right] = std::ranges::minmax(ring, {}, &QPointF::x);
            const auto [south, north] = std::ranges::minmax(ring, {}, &QPointF::y);
            region.ringBounds.append(QRectF(QPointF(left.x(), south.y()), QPointF(right.x(), north.y())));
        }
    }
    return regions;
}

/// "Côte d'Ivoire" and "COTE DIVOIRE" alike.
QString folded(const QString &name)
{
    static const QRegularExpression filler(u"\\b(the|and|of)\\b|[^\\p{L}\\d]"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    return name.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .replace(u"st. "_s, u"saint"_s)
        .remove(filler);
}

using Index = QHash<QString, QList<const Region *>>;

Index indexOfNames(const QList<Region> &regions)
{
    Index index;
    // A region's own name comes before another's alias.
    for (const Region &region : regions)
        index[folded(region.names.first())].append(&region);
    for (const Region &region : regions) {
        for (const QString &alias : region.names.mid(1))
            index[folded(alias)].append(&region);
    }
    index.remove(QString());
    return index;
}

const Index &countryIndex()
{
    static const Index index = [] {
        Index built = indexOfNames(atlas().countries);
        const QString aliases =
            u"UK=GBR|Great Britain=GBR|Türkiye=TUR|Viet Nam=VNM|Korea=KOR|Holland=NLD|Hong Kong SAR, China=HKG|DR Congo=COD|DRC=COD"_s;
        for (const QString &alias : aliases.split(u'|'))
            built[folded(alias.section(u'=', 0, 0))] = built.value(folded(alias.section(u'=', 1)));
        return built;
    }();
    return index;
}

QList<const Region *> matchStates(const QStringList &keys)
{
    static const Index index = indexOfNames(atlas().states);
    QMap<QString, int> votes;
    for (const QString &key : keys) {
        QSet<QString> countries;
        for (const Region *state : index.value(key))
            countries.insert(state->country);
        for (const QString &country : std::as_const(countries))
            ++votes[country];
    }
    QList<const Region *> found;
    for (const QString &key : keys) {
        const QList<const Region *> candidates = index.value(key);
        const auto likeliest = std::ranges::max_element(
            candidates, {}, [&votes](const Region *state) { return votes[state->country]; });
        // A short code means something only in the country that most of the others are in.
        const bool trusted = likeliest != candidates.end() &&
                             (key.size() > 3 || votes[(*likeliest)->country] == std::ranges::max(votes));
        found.append(trusted ? *likeliest : nullptr);
    }
    return found;
}
} // namespace

const Atlas &atlas()
{
    static const Atlas loaded = [] {
        QDataStream stream(qUncompress(QResource(u":/maps/outlines.bin"_s).uncompressedData()));
        return Atlas{readLayer(stream), readLayer(stream)};
    }();
    return loaded;
}

QList<const Region *> matchRegions(const QStringList &names)
{
    QStringList keys;
    QList<const Region *> countries;
    for (const QString &name : names)
        countries.append(countryIndex().value(keys.emplace_back(folded(name))).value(0));
    if (!countries.contains(nullptr))
        return countries;
    const QList<const Region *> states = matchStates(keys);
    return states.count(nullptr) < countries.count(nullptr) ? states : countries;
}

} // namespace rowan

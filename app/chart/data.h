#pragma once

#include "base/format.h"
#include "chart/spec.h"
#include "tables/table.h"

#include <QRectF>

namespace rowan {

struct Region;

/// All that is needed to draw a chart, small whatever the size of the result.
struct ChartData
{
    enum class Scale { Category, Number, Time };

    struct Point
    {
        static constexpr double none = std::numeric_limits<double>::quiet_NaN();

        /// A category's index, a number, or seconds since 1970.
        double x = 0;
        /// `none` is a gap.
        double y = none;
        double color = none;
        double size = none;
        /// The result row it shows; -1 if it stands for several.
        qint64 row = -1;
        QString label;
        const Region *region = nullptr;
    };
    struct Series
    {
        QString name;
        QList<Point> points;
    };
    struct Box
    {
        /// Whisker, quartile, median, quartile, whisker.
        std::array<double, 5> marks{};
        qint64 count = 0;
    };
    struct Trend
    {
        double slope = 0;
        double intercept = 0;
    };

    ChartSpec spec;
    Scale xScale = Scale::Category;
    QStringList categories;
    /// A heatmap's rows, which its points' y index.
    QStringList rowCategories;
    QList<Series> series;
    QList<Box> boxes;
    std::optional<Trend> trend;
    /// A histogram's bars start at `binStart`, each `binWidth` wide.
    double binStart = 0;
    double binWidth = 0;

    QString xTitle;
    QString yTitle;
    QString colorTitle;
    CellStyle xStyle;
    CellStyle yStyle;
    CellStyle colorStyle;
    /// How it differs from the result: merged, reduced or left out. Drawn on the chart.
    QStringList notes;
    /// Points were dropped, so a closer window would show more.
    bool reduced = false;

    bool isEmpty() const;
};

/// Computes a chart from the whole result, in the engine. With a `window` in data units, only that part, in
/// more detail.
Result<ChartData> loadChart(const Table &result, const ChartSpec &spec, const std::optional<QRectF> &window,
                            const Cancel &cancel);

/// 1, 2 or 5 times a power of ten, at least `rough`.
double roundStep(double rough);

} // namespace rowan

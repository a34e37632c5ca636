#pragma once

#include "chart/data.h"

namespace rowan {

/// What the loaders of the chart types share.
class ChartLoader
{
public:
    ChartLoader(const Table &result, const ChartSpec &spec, std::optional<QRectF> window, Cancel cancel);

    Result<ChartData> load();

private:
    Result<> loadMarks();
    // categories.cpp
    Result<> loadCategories();
    Result<> loadHeatmap();
    Result<> loadRegions();
    // curves.cpp
    Result<> loadLines();
    Result<> loadPoints();
    // distributions.cpp
    Result<> loadHistogram();
    Result<> loadBoxes();

    Result<Frame> query(const QString &sql) const;
    Column column(const QString &name) const;
    CellStyle style(const QString &name) const;
    QString labelFor(const QVariant &value, const CellStyle &style) const;
    /// A number or a date as a position on an axis; NULL if it is not finite.
    QString position(const QString &name) const;
    /// Rows of x, y, s (the series' index) and r (the result's row), for every y column or series. Names the
    /// series.
    Result<QString> longRows(const QString &x, const QString &extra = {});
    bool adds() const;
    QString mergeFunction() const { return adds() ? u"sum"_s : u"avg"_s; }
    void noteMerged();

    const Table &m_result;
    const ChartSpec &m_spec;
    std::optional<QRectF> m_window;
    Cancel m_cancel;
    Frame m_head;
    ChartData m_data;
};

inline double numberOrGap(const QVariant &cell)
{
    return cell.isNull() ? ChartData::Point::none : cell.toDouble();
}

} // namespace rowan

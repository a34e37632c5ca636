#pragma once

#include "chart/spec.h"

#include <QFrame>

class QFormLayout;

namespace rowan {

/// Changes a chart's type, columns, order, scale and titles, with no model.
class ChartEditor : public QFrame
{
    Q_OBJECT

public:
    /// `rows` are the result's first.
    ChartEditor(ChartSpec spec, Frame rows, bool streetMap, QWidget *parent);

signals:
    void edited(const rowan::ChartSpec &spec);
    void streetMapToggled(bool shown);

private:
    void rebuild();
    void apply(const ChartSpec &wanted);
    void addChoice(const QString &label, const QStringList &names, int current,
                   const std::function<void(ChartSpec &, int)> &set);
    void addColumn(const QString &label, QString ChartSpec::*field, bool optional);
    void addValues();
    void addSwitch(const QString &label, bool ChartSpec::*field);
    void addText(const QString &label, QString ChartSpec::*field);

    ChartSpec m_spec;
    Frame m_rows;
    bool m_streetMap;
    QFormLayout *m_form;
};

} // namespace rowan

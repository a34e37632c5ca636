#include "ui/charts/chart_editor.h"

#include "chart/fit.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>

namespace rowan {

ChartEditor::ChartEditor(ChartSpec spec, Frame rows, bool streetMap, QWidget *parent)
    : QFrame(parent), m_spec(std::move(spec)), m_rows(std::move(rows)), m_streetMap(streetMap),
      m_form(makeLayout<QFormLayout>(this, {14, 14, 14, 14}))
{
    setFixedWidth(340);
    rebuild();
}

void ChartEditor::apply(const ChartSpec &wanted)
{
    const ChartSpec before = std::exchange(m_spec, completeChart(wanted, m_rows).value_or(m_spec));
    // The title named the columns that were there.
    if (m_spec.x != before.x || m_spec.y != before.y)
        m_spec.title.clear();
    emit edited(m_spec);
    // Later, because the control that changed is among those to be replaced.
    QMetaObject::invokeMethod(this, &ChartEditor::rebuild, Qt::QueuedConnection);
}

void ChartEditor::rebuild()
{
    // The controls are made anew, and the keyboard must stay on the one that it was on.
    int focusRow = 0;
    QFormLayout::ItemRole role{};
    if (focusWidget())
        m_form->getWidgetPosition(focusWidget(), &focusRow, &role);
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    const ChartType type = m_spec.type;
    const bool points = type == ChartType::Scatter || type == ChartType::Map;
    const bool curves = type == ChartType::Line || type == ChartType::Area;
    const QStringList types{Tr::tr("Bars"),          Tr::tr("Line"),    Tr::tr("Area"),
                            Tr::tr("Scatter"),       Tr::tr("Pie"),     Tr::tr("Histogram"),
                            Tr::tr("Box plot"),      Tr::tr("Heatmap"), Tr::tr("Map of points"),
                            Tr::tr("Map of regions")};
    addChoice(Tr::tr("Type"), types, int(type),
              [](ChartSpec &spec, int index) { spec.type = ChartType(index); });
    auto *typeBox = findChild<QComboBox *>();
    typeBox->setObjectName(u"chartType"_s);
    for (int index = 0; index < types.size(); ++index) {
        ChartSpec other = m_spec;
        other.type = ChartType(index);
        qobject_cast<QStandardItemModel *>(typeBox->model())
            ->item(index)
            ->setEnabled(completeChart(other, m_rows).has_value());
    }
    addColumn(type == ChartType::Map ? Tr::tr("Longitude") : Tr::tr("X axis"), &ChartSpec::x,
              type == ChartType::Box);
    if (type != ChartType::Histogram)
        addValues();
    if (type == ChartType::Bar || curves || points)
        addColumn(Tr::tr("Split by"), &ChartSpec::series, true);
    if (points || type == ChartType::Heatmap)
        addColumn(Tr::tr("Colour"), &ChartSpec::color, true);
    if (points)
        addColumn(Tr::tr("Size"), &ChartSpec::size, true);
    if (type == ChartType::Bar || type == ChartType::Pie) {
        addChoice(Tr::tr("Order"),
                  {Tr::tr("As in the table"), Tr::tr("Largest first"), Tr::tr("Smallest first"),
                   Tr::tr("By label")},
                  int(m_spec.order),
                  [](ChartSpec &spec, int index) { spec.order = ChartSpec::Order(index); });
    }
    if (type == ChartType::Bar) {
        addChoice(Tr::tr("Direction"), {Tr::tr("Automatic"), Tr::tr("Upright"), Tr::tr("Horizontal")},
                  int(m_spec.bars), [](ChartSpec &spec, int index) { spec.bars = ChartSpec::Bars(index); });
    }
    if (type == ChartType::Bar || type == ChartType::Area)
        addSwitch(Tr::tr("Stacked"), &ChartSpec::stacked);
    if (type == ChartType::Scatter)
        addSwitch(Tr::tr("Trend line"), &ChartSpec::trendLine);
    const bool axes = type != ChartType::Pie && type != ChartType::Map && type != ChartType::Regions;
    if (axes && type != ChartType::Heatmap)
        addSwitch(Tr::tr("Log scale"), &ChartSpec::logScale);
    if (type == ChartType::Map) {
        auto *street = new QCheckBox(Tr::tr("Street map (goes online)"));
        street->setToolTip(plainToolTip(
            Tr::tr("Fetches tiles from OpenStreetMap, which then learns the area you are looking at.")));
        street->setChecked(m_streetMap);
        connect(street, &QCheckBox::toggled, this,
                [this](bool shown) { emit streetMapToggled(m_streetMap = shown); });
        m_form->addRow(QString(), street);
    }
    addText(Tr::tr("Title"), &ChartSpec::title);
    if (axes) {
        addText(Tr::tr("X axis title"), &ChartSpec::xTitle);
        addText(Tr::tr("Y axis title"), &ChartSpec::yTitle);
    }
    m_form->itemAt(std::clamp(focusRow, 0, m_form->rowCount() - 1), QFormLayout::FieldRole)
        ->widget()
        ->setFocus();
    QMetaObject::invokeMethod(this, &QWidget::adjustSize, Qt::QueuedConnection);
}

void ChartEditor::addChoice(const QString &label, const QStringList &names, int current,
                            const std::function<void(ChartSpec &, int)> &set)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(16);
    box->addItems(names);
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, [this, set](int index) {
        ChartSpec wanted = m_spec;
        set(wanted, index);
        apply(wanted);
    });
    m_form->addRow(label, box);
}

void ChartEditor::addColumn(const QString &label, QString ChartSpec::*field, bool optional)
{
    const QStringList names = (optional ? QStringList{QString()} : QStringList()) + namesOf(m_rows.columns);
    addChoice(label, names, int(names.indexOf(m_spec.*field)),
              [names, field](ChartSpec &spec, int index) { spec.*field = names[index]; });
}

void ChartEditor::addValues()
{
    const bool several =
        m_spec.series.isEmpty() &&
        (m_spec.type == ChartType::Bar || m_spec.type == ChartType::Line || m_spec.type == ChartType::Area);
    QPushButton *button = makeButton(shortened(m_spec.y.join(u", "), 26));
    auto *menu = new QMenu(button);
    for (const Column &column : std::as_const(m_rows.columns)) {
        if (!column.isNumber() && m_spec.type != ChartType::Heatmap)
            continue;
        QAction *action =
            menu->addAction(withoutMnemonics(column.name), this, [this, several, name = column.name] {
                ChartSpec wanted = m_spec;
                if (!several)
                    wanted.y = {name};
                else if (!wanted.y.removeOne(name))
                    wanted.y << name;
                apply(wanted);
            });
        action->setCheckable(true);
        action->setChecked(m_spec.y.contains(column.name));
    }
    // A button's own menu runs a nested event loop, in which the button would be deleted.
    connect(button, &QPushButton::clicked, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    m_form->addRow(m_spec.type == ChartType::Map ? Tr::tr("Latitude") : Tr::tr("Values"), button);
}

void ChartEditor::addSwitch(const QString &label, bool ChartSpec::*field)
{
    auto *box = new QCheckBox(label);
    box->setChecked(m_spec.*field);
    connect(box, &QCheckBox::toggled, this, [this, field](bool on) {
        m_spec.*field = on;
        emit edited(m_spec);
    });
    m_form->addRow(QString(), box);
}

void ChartEditor::addText(const QString &label, QString ChartSpec::*field)
{
    auto *edit = new QLineEdit(m_spec.*field);
    connect(edit, &QLineEdit::textEdited, this, [this, field](const QString &text) {
        m_spec.*field = text;
        emit edited(m_spec);
    });
    m_form->addRow(label, edit);
}

} // namespace rowan

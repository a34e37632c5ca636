#include "ui/table/filter_popup.h"

#include "base/format.h"
#include "import/cells/moment.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace rowan {

namespace {
using Test = ColumnFilter::Test;

QString nameOf(Test test)
{
    switch (test) {
    case Test::Contains:
        return Tr::tr("contains");
    case Test::Equals:
        return Tr::tr("is");
    case Test::NotEquals:
        return Tr::tr("is not");
    case Test::AtLeast:
        return Tr::tr("is at least");
    case Test::AtMost:
        return Tr::tr("is at most");
    case Test::Between:
        return Tr::tr("is between");
    case Test::Blank:
        return Tr::tr("is blank");
    case Test::NotBlank:
        break;
    }
    return Tr::tr("is not blank");
}

QList<Test> testsFor(ColumnType type)
{
    QList<Test> common{Test::Equals, Test::NotEquals, Test::Blank, Test::NotBlank};
    if (type == ColumnType::Boolean)
        return common;
    return (type == ColumnType::Text ? QList{Test::Contains}
                                     : QList{Test::AtLeast, Test::AtMost, Test::Between}) +
           common;
}

QString exampleFor(const Column &column)
{
    if (column.meaning.kind == Meaning::Kind::Duration)
        return formatDuration(5400, column.meaning.clock);
    switch (column.type) {
    case ColumnType::Integer:
        return u"100"_s;
    case ColumnType::Decimal:
        return QLocale().toString(12.5);
    case ColumnType::Boolean:
        return u"true"_s;
    case ColumnType::Date:
        return u"2026-01-31"_s;
    case ColumnType::Timestamp:
        return u"2026-01-31 14:30"_s;
    case ColumnType::Time:
        return u"14:30"_s;
    case ColumnType::Text:
        break;
    }
    return {};
}

/// A value as people type it: as the grid shows it, less its unit.
QString typed(const QVariant &value, const Meaning &meaning)
{
    if (meaning.kind == Meaning::Kind::Duration && value.isValid())
        return formatCell(value, {meaning});
    return value.typeId() == QMetaType::Double ? QLocale()
                                                     .toString(shownValue(value.toDouble(), meaning), 'g', 15)
                                                     .remove(QLocale().groupSeparator())
                                               : exactText(value);
}

QVariant valueTyped(const QString &text, const Column &column)
{
    const Meaning &meaning = column.meaning;
    if (meaning.kind == Meaning::Kind::Duration) {
        Moment length;
        if (!scanMoment(text.trimmed().toStdString(), length) || length.hasDate())
            return {};
        return double(length.microseconds) /
               (length.twoParts && meaning.clock == Meaning::Clock::MinutesSeconds ? 60e6 : 1e6);
    }
    const QVariant value = parseFilterValue(text, column.type);
    return value.isValid() && shownValue(1, meaning) != 1 ? value.toDouble() / shownValue(1, meaning) : value;
}
} // namespace

QString describeFilter(const Column &column, const ColumnFilter &filter)
{
    const QString value = filter.test == Test::Between ? Tr::tr("%1 and %2")
                                                             .arg(typed(filter.value, column.meaning),
                                                                  typed(filter.upper, column.meaning))
                                                       : typed(filter.value, column.meaning);
    return u"%1 %2 %3"_s.arg(shortened(column.name, 30), nameOf(filter.test), shortened(value, 40)).trimmed();
}

FilterPopup::FilterPopup(Column column, const std::optional<ColumnFilter> &current, QWidget *parent)
    : QFrame(parent), m_column(std::move(column)), m_test(new QComboBox), m_value(new QLineEdit),
      m_upper(new QLineEdit), m_problem(makeParagraph({}, "muted"))
{
    setFixedWidth(270);
    setFocusProxy(m_value);
    for (const Test test : testsFor(m_column.type))
        m_test->addItem(nameOf(test), int(test));
    m_test->setAccessibleName(Tr::tr("Condition"));
    // After a click, typing goes on in the value; the arrow keys stay with the list.
    m_test->setFocusPolicy(Qt::TabFocus);
    m_value->setObjectName(u"filterValue"_s);
    m_value->setAccessibleName(Tr::tr("Value"));
    m_upper->setAccessibleName(Tr::tr("Upper value"));
    if (current) {
        m_test->setCurrentIndex(m_test->findData(int(current->test)));
        m_value->setText(typed(current->value, m_column.meaning));
        m_upper->setText(typed(current->upper, m_column.meaning));
    }
    QPushButton *clear = makeButton(Tr::tr("Clear"));
    QPushButton *filter = makeButton(Tr::tr("Filter"), "primary");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(clear);
    buttons->addWidget(filter);
    auto *layout = makeLayout<QVBoxLayout>(this, {12, 12, 12, 12});
    for (QWidget *widget : QWidgetList{makeHeading(m_column.name, 1), m_test, m_value, m_upper, m_problem})
        layout->addWidget(widget);
    layout->addLayout(buttons);

    for (QLineEdit *field : {m_value, m_upper}) {
        field->setPlaceholderText(
            m_column.type == ColumnType::Text ? QString() : Tr::tr("such as %1").arg(exampleFor(m_column)));
        connect(field, &QLineEdit::returnPressed, this, &FilterPopup::apply);
    }
    connect(m_test, &QComboBox::currentIndexChanged, this, &FilterPopup::showFields);
    connect(filter, &QPushButton::clicked, this, &FilterPopup::apply);
    connect(clear, &QPushButton::clicked, this, [this] {
        emit chosen({});
        close();
    });
    showFields();
}

ColumnFilter::Test FilterPopup::test() const
{
    return Test(m_test->currentData().toInt());
}

void FilterPopup::showFields()
{
    m_value->setVisible(test() < Test::Blank);
    m_upper->setVisible(test() == Test::Between);
    m_problem->hide();
    if (!m_test->hasFocus())
        m_value->setFocus();
    adjustSize();
}

void FilterPopup::apply()
{
    const auto read = [this](const QLineEdit *field) {
        return field->isHidden() ? QVariant() : valueTyped(field->text(), m_column);
    };
    const ColumnFilter filter{test(), read(m_value), read(m_upper)};
    if ((!m_value->isHidden() && !filter.value.isValid()) ||
        (!m_upper->isHidden() && !filter.upper.isValid())) {
        m_problem->setText(Tr::tr("Type a value such as %1.").arg(exampleFor(m_column)));
        m_problem->show();
        adjustSize();
        return;
    }
    emit chosen(filter);
    close();
}

} // namespace rowan

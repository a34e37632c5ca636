#include "ui/table/profile_panel.h"

#include "base/format.h"
#include "tables/receipt_text.h"
#include "ui/table/sparkline.h"
#include "ui/widgets/spinner.h"
#include "ui/widgets/widgets.h"

#include <QPainter>
#include <QScrollArea>

namespace rowan {

namespace {
class Histogram : public QWidget
{
public:
    explicit Histogram(QList<qint64> counts) : m_counts(std::move(counts)) { setFixedHeight(56); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintSparkline(painter, rect(), m_counts);
    }

private:
    QList<qint64> m_counts;
};

QHBoxLayout *pairOf(QWidget *name, const QString &value)
{
    auto *row = new QHBoxLayout;
    row->addWidget(name, 1, Qt::AlignLeft);
    row->addWidget(makeLabel(value));
    return row;
}
} // namespace

ProfilePanel::ProfilePanel()
{
    setObjectName(u"profile"_s);
    setProperty("role", u"side"_s);
    setFixedWidth(256);
    auto *content = new QWidget;
    m_layout = makeLayout<QVBoxLayout>(content, {14, 12, 14, 12}, 5);
    auto *scroll = new QScrollArea;
    scroll->setAccessibleName(Tr::tr("Profile of the column"));
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(content);
    content->setAutoFillBackground(false);
    makeLayout<QVBoxLayout>(this)->addWidget(scroll);
}

void ProfilePanel::showColumn(const Table &table, int column)
{
    const QString key = table.file() + QString::number(column);
    if (column < 0 || column >= table.columns.size() || std::exchange(m_shown, key) == key)
        return;
    clearLayout(*m_layout);
    m_layout->addWidget(makeHeading(table.columns[column].name, 1.1));
    m_layout->addWidget(makeParagraph(describeReading(table, column), "muted"));
    auto *spinner = new Spinner;
    m_layout->addWidget(spinner);
    m_layout->addStretch();
    m_jobs.cancel();
    if (table.partial)
        return;
    m_jobs.start(
        [table, column](const Jobs::Context &job) {
            return profileColumn(table, column, ProfileDepth::Thorough, job.cancel);
        },
        [this, table, column, spinner](const Result<ColumnProfile> &profile) {
            spinner->hide();
            delete m_layout->takeAt(m_layout->count() - 1);
            if (profile)
                fill(table, column, *profile);
            else
                m_layout->addWidget(makeParagraph(profile.error().text()));
            m_layout->addStretch();
        });
}

void ProfilePanel::fill(const Table &table, int column, const ColumnProfile &profile)
{
    const Frame range{{table.columns[column]}, {{profile.minimum}, {profile.maximum}}};
    CellStyle style = gridStyleOf(range, 0);
    style.decimals = style.meaning.places = -1;
    const auto add = [this](const QString &name, const QString &value) {
        m_layout->addLayout(pairOf(makeLabel(name, "muted"), value));
    };
    m_layout->addSpacing(6);
    if (!profile.histogram.isEmpty())
        m_layout->addWidget(new Histogram(profile.histogram));
    add(table.isSample() ? Tr::tr("Sample") : Tr::tr("Whole table"),
        Tr::tr("%Ln row(s)", nullptr, int(table.rowCount)));
    add(Tr::tr("Missing"),
        u"%1 (%2)"_s.arg(formatCount(profile.missing), shareText(profile.missing, table.rowCount)));
    add(Tr::tr("Distinct"), formatCount(profile.distinct));
    for (const auto &[name, value] : {std::pair{Tr::tr("Least"), profile.minimum},
                                      {Tr::tr("Mean"), profile.mean},
                                      {Tr::tr("Greatest"), profile.maximum}}) {
        if (value.isValid())
            add(name, formatCell(value, style));
    }
    if (profile.frequent.value(0).second < 2)
        return;
    m_layout->addSpacing(10);
    m_layout->addWidget(makeHeading(Tr::tr("Most frequent"), 1));
    for (const auto &[value, count] : profile.frequent) {
        const QString text = formatCell(value, style).simplified();
        QToolButton *button = makeToolButton({}, fontMetrics().elidedText(text, Qt::ElideRight, 130));
        button->setToolTip(plainToolTip(Tr::tr("Show only “%1”").arg(text)));
        connect(button, &QToolButton::clicked, this,
                [this, column, value] { emit valueChosen(column, value); });
        m_layout->addLayout(pairOf(button, formatCount(count)));
    }
}

} // namespace rowan

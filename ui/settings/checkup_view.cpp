#include "ui/settings/checkup_view.h"

#include "ui/widgets/spinner.h"
#include "ui/widgets/widgets.h"

namespace rowan {

namespace {
QWidget *lineFor(const Diagnosis &diagnosis)
{
    constexpr std::array colours{&theme::Colors::good, &theme::Colors::warning, &theme::Colors::danger};
    const bool ok = diagnosis.level == Diagnosis::Level::Ok;
    auto *line = new QWidget;
    QWidget *icon =
        makeIconLabel(theme::icon(ok ? u"check"_s : u"warning"_s, colours.at(size_t(diagnosis.level))));
    icon->setAccessibleName(
        std::array{Tr::tr("Fine"), Tr::tr("Warning"), Tr::tr("Problem")}.at(size_t(diagnosis.level)));
    QLabel *subject = makeParagraph(diagnosis.subject);
    subject->setFont(theme::font(1, QFont::DemiBold));
    auto *texts = makeLayout<QVBoxLayout>(nullptr, {}, 1);
    texts->addWidget(subject);
    texts->addWidget(makeParagraph(diagnosis.message, ok ? "muted" : ""));
    if (!diagnosis.fix.isEmpty())
        texts->addWidget(makeParagraph(diagnosis.fix, "muted"));
    auto *row = makeLayout<QHBoxLayout>(line, {}, 10);
    row->addWidget(icon, 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    return line;
}
} // namespace

CheckupView::CheckupView() : m_lines(makeLayout<QVBoxLayout>(nullptr, {}, 10)), m_waiting(new QWidget)
{
    auto *waiting = makeLayout<QHBoxLayout>(m_waiting, {}, 10);
    waiting->addWidget(new Spinner);
    waiting->addWidget(makeLabel(Tr::tr("Testing…"), "muted"), 1);
    auto *layout = makeLayout<QVBoxLayout>(this, {}, 10);
    layout->addLayout(m_lines);
    layout->addWidget(m_waiting);
    layout->addStretch();
    m_waiting->hide();
}

void CheckupView::start(const QList<Exam> &exams)
{
    delete m_checkup;
    m_checkup = new Checkup(exams, this);
    connect(m_checkup, &Checkup::found, this, &CheckupView::refresh);
    connect(m_checkup, &Checkup::finished, m_waiting, &QWidget::hide);
    m_waiting->setVisible(!exams.isEmpty());
    refresh();
}

void CheckupView::refresh()
{
    clearLayout(*m_lines);
    for (const Diagnosis &diagnosis : m_checkup->diagnoses())
        m_lines->addWidget(lineFor(diagnosis));
}

} // namespace rowan

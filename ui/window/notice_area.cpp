#include "ui/window/notice_area.h"

#include <QProgressBar>

namespace rowan {

/// One line: what is happening, how far it is, and Cancel. Its jobs end with it.
class ProgressStrip : public QFrame
{
public:
    ProgressStrip()
    {
        setProperty("role", u"bar"_s);
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(Tr::tr("Progress"));
        auto *row = makeLayout<QHBoxLayout>(this, {16, 6, 12, 6}, 14);
        row->addWidget(m_label);
        row->addWidget(m_bar, 1);
        row->addWidget(cancel);
    }

    void display(const QString &text, double fraction)
    {
        m_label->setText(text);
        m_bar->setRange(0, fraction > 0 ? 1000 : 0);
        m_bar->setValue(int(fraction * 1000));
    }

    QPushButton *const cancel = makeButton(Tr::tr("Cancel"));
    Jobs jobs;

private:
    QLabel *m_label = makeLabel({});
    QProgressBar *m_bar = new QProgressBar;
};

NoticeArea::NoticeArea(Workspace &workspace)
    : m_notices(makeLayout<QVBoxLayout>(this, {}, 0)), m_import(new ProgressStrip)
{
    m_import->setObjectName(u"importProgress"_s);
    m_import->cancel->setObjectName(u"cancelImport"_s);
    m_notices->addWidget(m_import);
    m_import->hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(150));
    connect(&m_delay, &QTimer::timeout, m_import, &QWidget::show);
    connect(m_import->cancel, &QPushButton::clicked, &workspace, &Workspace::cancelImports);
    connect(&workspace, &Workspace::busyChanged, this, [this](bool busy) {
        m_import->display(Tr::tr("Working…"), 0);
        if (busy)
            m_delay.start();
        else
            m_delay.stop();
        m_import->setVisible(busy && m_import->isVisible());
    });
    connect(&workspace, &Workspace::progressed, this, [this](const QString &name, double fraction) {
        m_import->display(Tr::tr("Reading %1").arg(shortened(name, 60)), fraction);
    });
}

Notice *NoticeArea::add(Notice::Tone tone, const QString &text)
{
    constexpr qsizetype mostShown = 3;
    QList<Notice *> shown = findChildren<Notice *>();
    shown.removeIf([](const Notice *notice) { return notice->isHidden(); });
    for (qsizetype index = 0; index < shown.size(); ++index) {
        if (shown[index]->text() == text || index + mostShown <= shown.size())
            shown[index]->dismiss();
    }
    auto *holder = new QWidget;
    auto *notice = new Notice(tone, text);
    notice->makeDismissable();
    makeLayout<QVBoxLayout>(holder, {12, 6, 12, 6})->addWidget(notice);
    connect(notice, &QObject::destroyed, holder, &QObject::deleteLater);
    m_notices->addWidget(holder);
    holder->show();
    return notice;
}

void NoticeArea::runTask(const QString &title, const Task &task, const std::function<void()> &succeeded)
{
    if (findChild<QFrame *>(title))
        return;
    auto *strip = new ProgressStrip;
    strip->setObjectName(title);
    strip->display(title, 0);
    m_notices->addWidget(strip);
    strip->hide();
    QTimer::singleShot(m_delay.intervalAsDuration(), strip, &QWidget::show);
    connect(strip->cancel, &QPushButton::clicked, strip, &QObject::deleteLater);
    strip->jobs.start(
        [task, strip](const Jobs::Context &job) {
            return task(
                [&](const QString &text, double fraction) {
                    job.post([strip, text, fraction] { strip->display(text, fraction); });
                },
                job.cancel);
        },
        [=, this](const Result<> &done) {
            strip->deleteLater();
            if (done) {
                succeeded();
                return;
            }
            Notice *notice = add(Notice::Tone::Error, done.error().text());
            notice->addButton(Tr::tr("Try again"), [=, this] {
                notice->dismiss();
                runTask(title, task, succeeded);
            });
        });
}

} // namespace rowan

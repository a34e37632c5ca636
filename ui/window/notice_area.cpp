#include "ui/window/notice_area.h"

#include "sandbox/python_environment.h"

#include <QPointer>
#include <QProgressBar>

namespace rowan {

NoticeArea::NoticeArea(Workspace &workspace)
    : m_notices(makeLayout<QVBoxLayout>(this, {}, 0)), m_progress(makeFrame("bar")), m_label(makeLabel({})),
      m_bar(new QProgressBar)
{
    m_progress->setObjectName(u"importProgress"_s);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Import progress"));
    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    cancel->setObjectName(u"cancelImport"_s);
    auto *row = makeLayout<QHBoxLayout>(m_progress, {16, 6, 12, 6}, 14);
    row->addWidget(m_label);
    row->addWidget(m_bar, 1);
    row->addWidget(cancel);
    m_notices->addWidget(m_progress);
    m_progress->hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(150));
    connect(&m_delay, &QTimer::timeout, m_progress, &QWidget::show);
    connect(cancel, &QPushButton::clicked, &workspace, &Workspace::cancelImports);
    connect(&workspace, &Workspace::busyChanged, this, [this](bool busy) {
        m_label->setText(Tr::tr("Working…"));
        m_bar->setRange(0, 0);
        busy ? m_delay.start() : m_delay.stop();
        m_progress->setVisible(busy && m_progress->isVisible());
    });
    connect(&workspace, &Workspace::progressed, this, [this](const QString &name, double fraction) {
        m_label->setText(Tr::tr("Reading %1").arg(shortened(name, 60)));
        m_bar->setRange(0, fraction > 0 ? 100 : 0);
        m_bar->setValue(int(fraction * 100));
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

void NoticeArea::installPython()
{
    emit pythonInstalling();
    const QPointer<Notice> notice = add(Notice::Tone::Info, Tr::tr("Installing Python…"));
    // Asking twice replaces the first install, and so its notice.
    connect(this, &NoticeArea::pythonInstalling, notice, &Notice::dismiss);
    notice->addButton(Tr::tr("Cancel"), [this, notice] {
        m_install.cancel();
        notice->dismiss();
    });
    const auto showLine = [notice](const QString &line) {
        if (notice)
            notice->setText(Tr::tr("Installing Python: %1").arg(shortened(line, 100)));
    };
    m_install.replace(
        [showLine](const Jobs::Context &job) {
            return python::install(
                [&](const QString &line) { job.post([showLine, line] { showLine(line); }); }, job.cancel);
        },
        [this, notice](const Result<> &installed) {
            if (notice)
                notice->dismiss();
            add(installed ? Notice::Tone::Info : Notice::Tone::Error,
                installed ? Tr::tr("Python is installed.") : installed.error().text());
            if (installed)
                emit pythonInstalled();
        });
}

} // namespace rowan

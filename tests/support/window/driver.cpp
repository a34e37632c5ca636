#include "tests/support/window/driver.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QToolButton>

namespace rowan::testing {

Driver::Driver()
{
    window.resize(1400, 880);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
}

void Driver::click(const QString &name)
{
    find<QAbstractButton>(name);
    // A person sees a button only once it has been laid out.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
}

void Driver::drop(const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
}

void Driver::send(const QString &text)
{
    QWidget &box = find(u"question"_s);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

Outcome Driver::finished()
{
    waitFor([this] { return !window.chat().isBusy(); });
    return window.chat().answers().isEmpty() ? Outcome() : outcomesOf(window.chat()).last();
}

void Driver::choose(const QString &button, const QString &entry)
{
    QMenu *menu = find<QToolButton>(button).menu();
    menu->popup({});
    const QList<QAction *> actions = menu->actions();
    const auto action = std::ranges::find(actions, entry, &QAction::text);
    if (action == actions.end())
        qFatal("No menu entry %s", qPrintable(entry));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

void Driver::openTab(const QString &title)
{
    auto &tabs = find<QTabBar>(u"partTabs"_s);
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == title)
            tabs.setCurrentIndex(index);
    }
}

void Driver::saveAs(const QString &path)
{
    auto &dialog = find<QFileDialog>();
    dialog.findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(path);
    static_cast<QDialog &>(dialog).accept();
}

QString Driver::labels()
{
    QStringList texts;
    for (const QLabel *label : window.findChildren<QLabel *>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts.join(u'\n');
}

} // namespace rowan::testing

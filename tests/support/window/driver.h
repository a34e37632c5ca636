#pragma once

#include "tests/support/chat/test_chat.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>

namespace rowan::testing {

/// The real window, used as a person would use it.
class Driver
{
public:
    Driver();

    /// The last visible widget of this type and name, once there is one. Aborts the test program if none
    /// comes.
    template <typename Widget = QWidget>
    Widget &find(const QString &name = {})
    {
        Widget *found = nullptr;
        if (!waitFor([&] { return (found = visible<Widget>(name)) != nullptr; }))
            qFatal("No widget %s %s", Widget::staticMetaObject.className(), qPrintable(name));
        return *found;
    }

    template <typename Widget = QWidget>
    Widget *visible(const QString &name = {})
    {
        QList<Widget *> all =
            name.isEmpty() ? window.findChildren<Widget *>() : window.findChildren<Widget *>(name);
        all.removeIf([](const Widget *widget) { return !widget->isVisible(); });
        return all.isEmpty() ? nullptr : all.last();
    }

    void click(const QString &name);
    void drop(const QString &path);
    /// Types the text and presses Enter.
    void send(const QString &text);
    Outcome finished();
    /// Picks the entry with this text from the named button's menu.
    void choose(const QString &button, const QString &entry);
    void openTab(const QString &title);
    /// Answers the file dialog that is open.
    void saveAs(const QString &path);
    /// All that the visible labels say.
    QString labels();

    MainWindow window;
};

} // namespace rowan::testing

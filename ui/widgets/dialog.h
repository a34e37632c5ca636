#pragma once

#include "ui/widgets/widgets.h"

#include <QDialog>

namespace rowan {

/// A heading, a line about it, a body, and a row of buttons. It deletes itself when closed.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &title, const QString &about, QWidget *parent);

    QVBoxLayout &body() { return *m_body; }
    /// On the left, for what does not end the dialog.
    QPushButton *addSideButton(const QString &text, const QString &name, const std::function<void()> &action);
    QPushButton *addCloseButton(const QString &text);
    /// The one that Enter presses.
    QPushButton *addMainButton(const QString &text, const QString &name, const std::function<void()> &action);
    /// At this size, or as much of it as the screen has.
    void openAt(QSize size);

private:
    QPushButton *insert(int position, QPushButton *button, const QString &name,
                        const std::function<void()> &action);

    QVBoxLayout *m_body;
    QHBoxLayout *m_buttons;
    int m_sideButtons = 0;
};

} // namespace rowan

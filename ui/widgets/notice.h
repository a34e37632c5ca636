#pragma once

#include "base/result.h"
#include "ui/widgets/widgets.h"

namespace rowan {

/// A message in place, with the next steps as buttons.
class Notice : public QFrame
{
    Q_OBJECT

public:
    enum class Tone { Info, Warning, Error };

    Notice(Tone tone, const QString &text);

    QPushButton *addButton(const QString &text, const std::function<void()> &action);
    /// Adds a button that deletes the notice.
    void makeDismissable();
    void dismiss();
    QString text() const { return m_text->text(); }
    void setText(const QString &text) { m_text->setText(text); }

private:
    QLabel *m_text;
    QHBoxLayout *m_top;
    QHBoxLayout *m_buttons = nullptr;
};

} // namespace rowan

#pragma once

#include "analyst/slots.h"

#include <QTextBrowser>

namespace rowan {

/// An answer's Markdown with its values in place. It shows no HTML, image or link that a model or a cell
/// wrote.
class AnswerText : public QTextBrowser
{
    Q_OBJECT

public:
    /// `traceable` says which values lead to their rows when clicked.
    AnswerText(FilledText text, std::function<bool(const Slot &)> traceable);

    QVariant loadResource(int, const QUrl &) override { return {}; }

signals:
    void valueClicked(const rowan::Slot &slot);

protected:
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void render();

    FilledText m_text;
    std::function<bool(const Slot &)> m_traceable;
};

} // namespace rowan

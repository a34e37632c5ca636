#pragma once

#include "answer/slots.h"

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
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {300, heightForWidth(300)}; }
    QSize minimumSizeHint() const override { return {40, fontMetrics().height()}; }

signals:
    void valueClicked(const rowan::Slot &slot);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void render();

    FilledText m_text;
    /// A copy of the text, to try widths on.
    std::unique_ptr<QTextDocument> m_measured;
    std::function<bool(const Slot &)> m_traceable;
};

} // namespace rowan

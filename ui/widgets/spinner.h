#pragma once

#include <QBasicTimer>
#include <QWidget>

namespace rowan {

/// Turns while it is visible.
class Spinner : public QWidget
{
public:
    Spinner() { setFixedSize(16, 16); }

protected:
    void paintEvent(QPaintEvent *) override;
    void showEvent(QShowEvent *) override { m_timer.start(std::chrono::milliseconds(50), this); }
    void hideEvent(QHideEvent *) override { m_timer.stop(); }
    void timerEvent(QTimerEvent *) override;

private:
    QBasicTimer m_timer;
    int m_degrees = 0;
};

} // namespace rowan

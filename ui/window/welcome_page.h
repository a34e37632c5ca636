#pragma once

#include <QWidget>

class QFrame;
class QVBoxLayout;

namespace rowan {

/// The empty window: one large drop target.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage();
    void setHighlighted(bool highlighted);
    void showRecentFiles();

signals:
    void openRequested();
    void sampleRequested();
    void fileChosen(const QString &path);
    /// An address, perhaps inside a question.
    void typed(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QFrame *m_target;
    QVBoxLayout *m_recent;
};

} // namespace rowan

#pragma once

#include <QFrame>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace rowan {

/// Where questions are typed. Enter sends, Shift+Enter breaks the line, Up recalls an earlier question.
class Composer : public QFrame
{
    Q_OBJECT

public:
    Composer();

    QString text() const;
    void setText(const QString &text);
    QPlainTextEdit &editor() { return *m_edit; }
    static constexpr int mostRemembered = 200;
    void rememberOlder(const QStringList &newestFirst);
    /// Makes it the first that Up recalls.
    void remember(const QString &question);
    void setPlaceholder(const QString &text);
    /// While busy, the button stops and Enter does nothing.
    void setBusy(bool busy);
    /// Offers to ask about only the filtered rows; empty withdraws the offer.
    void offerSubset(const QString &label);
    bool wantsSubset() const;

signals:
    void edited(const QString &text);
    void pageRequested(bool up);
    void submitted();
    void stopRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void updateButton();
    bool recall(int step);

    QPlainTextEdit *m_edit;
    QPushButton *m_button;
    QCheckBox *m_subset;
    bool m_busy = false;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace rowan

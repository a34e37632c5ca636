#pragma once

#include "answer/step.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QVBoxLayout;

namespace rowan {

/// A step's code, highlighted and editable, with a button that runs it.
class CodeEditor : public QWidget
{
    Q_OBJECT

public:
    CodeEditor(const QString &code, Language language);

    void setRunnable(bool runnable);
    void showError(const Error &error);

signals:
    void runRequested(const QString &code);

private:
    void fitHeight();

    QPlainTextEdit *m_edit;
    QPushButton *m_run;
    QVBoxLayout *m_problems;
};

} // namespace rowan

#pragma once

#include "base/jobs.h"
#include "data/table.h"
#include "llm/connection.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QVBoxLayout;

namespace rowan {

/// Takes a service's address, model and key and a sharing level, previews what that level sends, and tests
/// them.
class ConnectionDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectionDialog(const Connection &current, Tables tables, QWidget *parent);

signals:
    /// `warning` says so if the key could not be stored, and so lasts only until Rowan closes.
    void saved(const rowan::Connection &connection, const QString &warning);

private:
    Result<Connection> entered() const;
    QLayout *sharingChoices();
    void showPreview();
    void test();
    void save();
    void report(const Result<QString> &outcome);

    Connection m_current;
    Tables m_tables;
    QComboBox *m_address;
    QComboBox *m_model;
    QLineEdit *m_key;
    QButtonGroup *m_sharing;
    QPlainTextEdit *m_preview;
    QVBoxLayout *m_outcome;
    Jobs m_previews;
    Jobs m_calls;
};

} // namespace rowan

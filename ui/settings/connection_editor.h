#pragma once

#include "base/jobs.h"
#include "llm/connection.h"
#include "tables/table.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace rowan {

class SharingPicker;

/// The fields of one connection. Its address is as typed, and its keys are only those typed.
class ConnectionEditor : public QWidget
{
    Q_OBJECT

public:
    ConnectionEditor(const Catalogue &catalogue, const Tables &tables);

    Connection connection() const;
    /// With its address in the usual form.
    Result<Connection> checked(Connection connection) const;
    void setConnection(const Connection &connection);
    /// What a newly added entry for this service starts as.
    Connection fresh(const QString &provider) const;

signals:
    void edited();

private:
    void showHint();
    void listModels();
    void chooseFile();

    const Catalogue &m_catalogue;
    QFormLayout *m_form;
    QComboBox *m_service;
    QLineEdit *m_address;
    QLineEdit *m_key;
    QComboBox *m_model;
    QPushButton *m_modelButton;
    QLabel *m_hint;
    SharingPicker *m_sharing;
    Jobs m_listing;
};

} // namespace rowan

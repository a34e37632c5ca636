#pragma once

#include "base/jobs.h"
#include "servers/connector.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace rowan {

/// Connects to a server, and lets the user pick tables from its catalogs.
class ServerDialog : public Dialog
{
    Q_OBJECT

public:
    ServerDialog(const Connector &connector, QWidget *parent);

signals:
    void chosen(const QStringList &addresses);

private:
    void connectToServer();
    void list(QTreeWidgetItem *parent);
    QStringList pickedAddresses() const;
    void report(const Result<QString> &outcome);

    const Connector &m_connector;
    QLineEdit *m_host;
    QCheckBox *m_secure;
    QLineEdit *m_user;
    QComboBox *m_secretKind;
    QLineEdit *m_secret;
    QTreeWidget *m_tree;
    QVBoxLayout *m_outcome;
    QPushButton *m_open;
    /// The one that the tree shows.
    QString m_server;
    Jobs m_jobs;
};

} // namespace rowan

#pragma once

#include <QFileDialog>

namespace rowan {

/// It deletes itself when closed.
QFileDialog *makeFileDialog(QWidget *parent, const QString &title);
/// Asks where to save without blocking. `suffixes` are the formats on offer; `chosen` gets a path that ends
/// in one.
void askWhereToSave(QWidget *parent, const QString &name, const QStringList &suffixes,
                    const std::function<void(const QString &)> &chosen);

} // namespace rowan

#pragma once

#include "base/jobs.h"
#include "llm/configuration.h"
#include "llm/ledger.h"
#include "ui/widgets/dialog.h"

class QDoubleSpinBox;
class QGridLayout;

namespace rowan {

/// Tokens, time and cost so far, and the spending caps.
class UsageDialog : public Dialog
{
    Q_OBJECT

public:
    UsageDialog(const QString &chat, const SpendingCaps &caps, QWidget *parent);

signals:
    void capsSaved(const rowan::SpendingCaps &caps);

private:
    void showOverview(const ledger::Overview &overview);
    void exportTo(const QString &path);

    QGridLayout *m_grid;
    QLabel *m_outcome;
    Jobs m_jobs;
};

} // namespace rowan

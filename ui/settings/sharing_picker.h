#pragma once

#include "base/jobs.h"
#include "llm/connection.h"
#include "tables/table.h"

#include <QWidget>

class QButtonGroup;
class QPlainTextEdit;

namespace rowan {

/// The sharing levels, with a preview of what the chosen one would send about the open tables.
class SharingPicker : public QWidget
{
    Q_OBJECT

public:
    explicit SharingPicker(Tables tables);

    Sharing sharing() const;
    void setSharing(Sharing sharing);

signals:
    void picked();

private:
    void showPreview();

    Tables m_tables;
    QButtonGroup *m_levels;
    QPlainTextEdit *m_preview;
    Jobs m_jobs;
};

} // namespace rowan

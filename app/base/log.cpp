#include "base/log.h"

namespace rowan {

Q_LOGGING_CATEGORY(errorLog, "rowan.errors", QtCriticalMsg)
Q_LOGGING_CATEGORY(storeLog, "rowan.store", QtCriticalMsg)
Q_LOGGING_CATEGORY(netLog, "rowan.net", QtCriticalMsg)
Q_LOGGING_CATEGORY(importLog, "rowan.import", QtCriticalMsg)
Q_LOGGING_CATEGORY(sandboxLog, "rowan.sandbox", QtCriticalMsg)
Q_LOGGING_CATEGORY(modelLog, "rowan.model", QtCriticalMsg)
Q_LOGGING_CATEGORY(agentLog, "rowan.agent", QtCriticalMsg)

void logError(const Error &error, const char *doing)
{
    if (error.cancelled())
        return;
    qCWarning(errorLog, "%s failed, at %s:%u", doing,
              qPrintable(QString::fromUtf8(error.origin.file_name()).section(u'/', -1)), error.origin.line());
}

} // namespace rowan

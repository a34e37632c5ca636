#include "base/settings.h"

#include "base/paths.h"

#include <QSettings>

namespace rowan {

QVariant setting(const QString &key, const QVariant &otherwise)
{
    return QSettings(paths::settingsFile(), QSettings::IniFormat).value(key, otherwise);
}

Result<> saveSettings(const QVariantMap &values)
{
    QSettings settings(paths::settingsFile(), QSettings::IniFormat);
    for (const auto &[key, value] : values.asKeyValueRange()) {
        if (value.isValid())
            settings.setValue(key, value);
        else
            settings.remove(key);
    }
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        return fail(Tr::tr("Rowan cannot write to %1.").arg(paths::settingsFile()),
                    Tr::tr("Check the folder and its free space."));
    return {};
}

} // namespace rowan

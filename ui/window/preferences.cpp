#include "ui/window/preferences.h"

#include "base/paths.h"

#include <QSettings>

namespace rowan::preferences {

namespace {
QSettings settings()
{
    return QSettings(paths::settingsFile(), QSettings::IniFormat);
}
} // namespace

bool isFirstRun()
{
    return !settings().contains("window/geometry");
}

QStringList recentFiles()
{
    return settings().value("window/recent").toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    settings().setValue("window/recent", files.mid(0, 8));
}

void clearRecentFiles()
{
    settings().remove("window/recent");
}

AnalystOptions analystOptions()
{
    const qsizetype language =
        languagePreferenceNames().indexOf(settings().value("model/language").toString());
    return {.language = LanguagePreference(std::max<qsizetype>(language, 0)),
            .review = settings().value("model/review", true).toBool(),
            .reuse = true};
}

void saveAnalystOptions(const AnalystOptions &options)
{
    settings().setValue("model/language", languagePreferenceNames().at(int(options.language)));
    settings().setValue("model/review", options.review);
}

QString lastChat()
{
    return settings().value("window/chat").toString();
}

void saveLastChat(const QString &id)
{
    if (id != lastChat())
        settings().setValue("window/chat", id);
}

QString lastServer()
{
    return settings().value("window/server").toString();
}

void saveLastServer(const QString &address)
{
    settings().setValue("window/server", address);
}

bool exportsCode()
{
    return settings().value("export/code", true).toBool();
}

void saveExportsCode(bool exports)
{
    settings().setValue("export/code", exports);
}

QByteArray layout(const QString &part)
{
    return settings().value(u"window/"_s + part).toByteArray();
}

void saveLayout(const QString &part, const QByteArray &state)
{
    settings().setValue(u"window/"_s + part, state);
}

} // namespace rowan::preferences

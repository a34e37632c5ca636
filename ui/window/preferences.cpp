#include "ui/window/preferences.h"

#include "base/log.h"
#include "base/settings.h"

namespace rowan::preferences {

namespace {
/// For what the window notes by itself. The user did not ask for it, so a failure is not theirs to deal with.
void remember(const QString &key, const QVariant &value)
{
    succeeded(saveSettings({{key, value}}), "remembering the window's state");
}
} // namespace

bool isFirstRun()
{
    return !setting(u"window/geometry"_s).isValid();
}

QStringList recentFiles()
{
    return setting(u"window/recent"_s).toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    remember(u"window/recent"_s, files.mid(0, 8));
}

Result<> clearRecentFiles()
{
    return saveSettings({{u"window/recent"_s, {}}});
}

AnalystOptions analystOptions()
{
    const qsizetype language = languagePreferenceNames().indexOf(setting(u"model/language"_s).toString());
    return {.language = LanguagePreference(std::max<qsizetype>(language, 0)),
            .review = setting(u"model/review"_s, true).toBool(),
            .reuse = true};
}

Result<> saveAnalystOptions(const AnalystOptions &options)
{
    return saveSettings({{u"model/language"_s, languagePreferenceNames().at(int(options.language))},
                         {u"model/review"_s, options.review}});
}

QString lastChat()
{
    return setting(u"window/chat"_s).toString();
}

void saveLastChat(const QString &id)
{
    if (id != lastChat())
        remember(u"window/chat"_s, id);
}

QString lastServer()
{
    return setting(u"window/server"_s).toString();
}

void saveLastServer(const QString &address)
{
    remember(u"window/server"_s, address);
}

bool exportsCode()
{
    return setting(u"export/code"_s, true).toBool();
}

Result<> saveExportsCode(bool exports)
{
    return saveSettings({{u"export/code"_s, exports}});
}

QByteArray layout(const QString &part)
{
    return setting(u"window/"_s + part).toByteArray();
}

void saveLayout(const QString &part, const QByteArray &state)
{
    remember(u"window/"_s + part, state);
}

} // namespace rowan::preferences

#include "base/translations.h"

#include "base/settings.h"
#include "base/text.h"

#include <QTranslator>

namespace rowan {

namespace {
QString spoken = u"en"_s;

QString systemLanguage()
{
    for (const QString &tag : QLocale::system().uiLanguages()) {
        const QLocale wanted(tag);
        for (const QString &language : languages()) {
            if (const QLocale offered(language);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return language;
        }
    }
    return languages().first();
}

/// The C locale, but with digits grouped for reading.
QLocale neutralLocale()
{
    QLocale locale = QLocale::c();
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale;
}

void installLanguage(const QString &language, const QLocale &locale)
{
    spoken = language;
    QLocale::setDefault(locale);
    delete qApp->findChild<QTranslator *>(Qt::FindDirectChildrenOnly);
    // English has a file too, for its plurals.
    auto *translator = new QTranslator(qApp);
    if (translator->load(u":/i18n/rowan_%1.qm"_s.arg(language)))
        QCoreApplication::installTranslator(translator);
}
} // namespace

QStringList languages()
{
    return {u"en"_s, u"de"_s, u"pt_BR"_s, u"zh_CN"_s};
}

QString chosenLanguage()
{
    const QString saved = setting(u"window/language"_s).toString();
    return languages().contains(saved) ? saved : QString();
}

Result<> chooseLanguage(const QString &language)
{
    return saveSettings({{u"window/language"_s, language}});
}

QString spokenLanguage()
{
    return spoken;
}

void installTranslations()
{
    const QString chosen = chosenLanguage();
    const QString language = chosen.isEmpty() ? systemLanguage() : chosen;
    if (QLocale::system().language() != QLocale::C)
        installLanguage(language, QLocale::system());
    else
        installLanguage(language, language == languages().first() ? neutralLocale() : QLocale(language));
}

void installNeutralLanguage()
{
    installLanguage(languages().first(), neutralLocale());
}

} // namespace rowan

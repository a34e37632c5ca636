#include "base/translations.h"

#include "base/text.h"

#include <QLocale>
#include <QTranslator>

namespace rowan {

void installTranslations()
{
    // The C locale groups no digits, and is nobody's choice for reading.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale::English);
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(u":/i18n/rowan_en.qm"_s))
        QCoreApplication::installTranslator(english);
}

} // namespace rowan

#pragma once

#include "base/result.h"

#include <QStringList>

namespace rowan {

/// The languages that Rowan speaks, as locale names. English is first.
QStringList languages();
/// The user's setting; empty to follow the system.
QString chosenLanguage();
Result<> chooseLanguage(const QString &language);
/// The one that is installed.
QString spokenLanguage();

// Call these only while no other thread formats text.

/// Words follow the chosen language, and numbers and dates the system's locale.
void installTranslations();
/// English words and numbers, whatever the system's are, for output that programs read.
void installNeutralLanguage();

} // namespace rowan

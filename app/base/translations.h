#pragma once

namespace rowan {

/// Loads the translations compiled into the program. English has one too, for its plurals.
void installTranslations();

} // namespace rowan

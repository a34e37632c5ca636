#pragma once

class QMenuBar;

namespace rowan {

/// Lists the menus' shortcuts, and the keys that belong to no menu.
void showShortcuts(QMenuBar &menus);

} // namespace rowan

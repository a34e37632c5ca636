#pragma once

#include <QtGlobal>

/// For our own mistakes, never for bad input. It holds in a release too: a chat is saved as it goes, so
/// ending loses less than going on to a wrong answer would.
#define ROWAN_ASSERT(condition) ((condition) ? void() : qt_assert(#condition, __FILE__, __LINE__))

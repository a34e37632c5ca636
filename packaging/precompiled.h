// Parsed once with widgets and once without, and once for clang-tidy, rather than once per source file.
#pragma once

#include <QtCore>
#include <nlohmann/json.hpp>

#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif

#include <algorithm>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <span>

#pragma once

#include "base/result.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace rowan::theme {

struct Colors
{
    bool dark;
    QColor window, surface, raised, border, fieldBorder, grid, text, muted, accent, accentText, accentSoft,
        good, warning, warningSoft, danger, dangerSoft;
    /// Told apart with any kind of colour blindness.
    QList<QColor> series;
};

const Colors &light();
const Colors &dark();
/// What the window uses now. Widgets get a PaletteChange event when it changes.
const Colors &colors();

enum class Mode { System, Light, Dark };
Mode mode();
/// Applies and remembers it.
Result<> setMode(Mode mode);
/// Styles the application, and follows the system's colour scheme from then on.
void install();

/// An icon from resources/icons that takes its colour from the theme each time it is drawn.
QIcon icon(const QString &name, QColor Colors::*color = &Colors::muted);
QFont codeFont();
/// The application's font, scaled.
QFont font(double scale, QFont::Weight weight = QFont::Normal);

} // namespace rowan::theme

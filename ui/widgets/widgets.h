#pragma once

#include "base/text.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

/// Rowan's everyday widgets. Each shows its text as text, never as markup. A layout gives them their parent.
namespace rowan {

QLabel *makeLabel(const QString &text, const char *role = "");
/// Wraps, and can be selected.
QLabel *makeParagraph(const QString &text, const char *role = "");
/// One muted line, cut short where there is no room. Its tool tip has it whole.
QLabel *makeCaption();
QLabel *makeHeading(const QString &text, double scale);
QPushButton *makeButton(const QString &text, const char *role = "");
/// With `showText` false, the text is the tool tip and the accessible name.
QToolButton *makeToolButton(const QString &icon, const QString &text, bool showText = false);
QFrame *makeFrame(const char *role);
QWidget *makeIconLabel(const QIcon &icon, int size = 16);

/// For buttons, tabs and menus, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);
/// For tool tips, which take markup.
QString plainToolTip(const QString &text);

template <typename Layout>
Layout *makeLayout(QWidget *owner, QMargins margins = {}, int spacing = 8)
{
    auto *layout = new Layout(owner);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

/// `html` may be empty.
void setClipboard(const QString &text, const QString &html);

/// Removes every item. Widgets go later, so one of them may be the caller.
void clearLayout(QLayout &layout);
/// Shows a popup under `anchor`, within the screen; it is deleted when it closes.
void showPopup(QWidget *popup, QPoint anchor);

} // namespace rowan

#include "ui/window/shortcuts_dialog.h"

#include "base/text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QMenuBar>
#include <QScrollArea>

namespace rowan {

namespace {
QFormLayout *addColumn(QHBoxLayout &row)
{
    auto *form = makeLayout<QFormLayout>(nullptr, {}, 5);
    form->setHorizontalSpacing(18);
    row.addLayout(form, 1);
    return form;
}

void addKeys(QFormLayout &form, const QList<QKeySequence> &keys, const QString &meaning)
{
    QStringList names;
    for (const QKeySequence &key : keys)
        names << key.toString(QKeySequence::NativeText);
    form.addRow(makeLabel(names.join(u"  "), "muted"), makeParagraph(meaning));
}

void listOtherKeys(QFormLayout &form)
{
    form.addRow(makeHeading(Tr::tr("Question"), 1));
    addKeys(form, {Qt::Key_Return}, Tr::tr("Send"));
    addKeys(form, {Qt::SHIFT | Qt::Key_Return}, Tr::tr("New line"));
    addKeys(form, {Qt::Key_Tab}, Tr::tr("Complete a column's name"));
    addKeys(form, {Qt::Key_Up, Qt::Key_Down}, Tr::tr("Recall an earlier question"));
    addKeys(form, {Qt::Key_PageUp, Qt::Key_PageDown}, Tr::tr("Scroll the answers"));
    addKeys(form, {Qt::SHIFT | Qt::Key_Tab}, Tr::tr("Move into the answers"));
    form.addRow(makeHeading(Tr::tr("Answer"), 1));
    addKeys(form, {Qt::Key_Return}, Tr::tr("Show the rows behind this"));
    addKeys(form, {Qt::CTRL | Qt::Key_Return}, Tr::tr("Run the edited code"));
    addKeys(form, {Qt::Key_Plus, Qt::Key_Minus, Qt::Key_0}, Tr::tr("Zoom a chart"));
    form.addRow(makeHeading(Tr::tr("Chats"), 1));
    addKeys(form, {Qt::Key_F2}, Tr::tr("Rename"));
    addKeys(form, {Qt::Key_Delete}, Tr::tr("Delete"));
}
} // namespace

void showShortcuts(QMenuBar &menus)
{
    auto *dialog =
        new Dialog(Tr::tr("Keyboard shortcuts"),
                   Tr::tr("Tab reaches every control, and the Menu key opens its menu."), menus.window());
    auto *page = new QWidget;
    auto *row = makeLayout<QHBoxLayout>(page, {}, 24);
    QFormLayout *ofMenus = addColumn(*row);
    for (const QAction *menu : menus.actions()) {
        for (const QAction *action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                addKeys(*ofMenus, {action->shortcut()},
                        action->text().remove(QRegularExpression(u"\\(&.\\)|[&…]"_s)));
        }
    }
    listOtherKeys(*addColumn(*row));
    auto *scroll = new QScrollArea;
    scroll->setAccessibleName(dialog->windowTitle());
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    dialog->body().addWidget(scroll, 1);
    dialog->addCloseButton(Tr::tr("Close"));
    dialog->openAt({820, 680});
}

} // namespace rowan

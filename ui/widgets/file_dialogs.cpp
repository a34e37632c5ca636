#include "ui/widgets/file_dialogs.h"

#include "base/text.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rowan {

QFileDialog *makeFileDialog(QWidget *parent, const QString &title)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QList<QUrl> places = dialog->sidebarUrls();
    for (const auto place : {QStandardPaths::DesktopLocation, QStandardPaths::DocumentsLocation,
                             QStandardPaths::DownloadLocation}) {
        const QUrl folder = QUrl::fromLocalFile(QStandardPaths::writableLocation(place));
        if (QFileInfo::exists(folder.toLocalFile()) && !places.contains(folder))
            places << folder;
    }
    dialog->setSidebarUrls(places);
    // Qt's own arrows are black, also on a dark ground. A desktop's own dialog has no such buttons.
    for (const auto &[name, icon] : {std::pair{u"backButton"_s, u"left"_s},
                                     {u"forwardButton"_s, u"right"_s},
                                     {u"toParentButton"_s, u"up"_s}}) {
        if (auto *button = dialog->findChild<QAbstractButton *>(name))
            button->setIcon(theme::icon(icon));
    }
    dialog->resize(820, 520);
    return dialog;
}

void askWhereToSave(QWidget *parent, const QString &name, const QStringList &suffixes,
                    const std::function<void(const QString &)> &chosen)
{
    static const QRegularExpression unsafe(u"[^\\p{L}\\p{N}]+"_s);
    QFileDialog *dialog = makeFileDialog(parent, {});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const QString &suffix : suffixes)
        filters << u"%1 (*.%2)"_s.arg(suffix.toUpper(), suffix);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile(name.toLower().split(unsafe, Qt::SkipEmptyParts).join(u'-').left(60) + u'.' +
                       suffixes.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

} // namespace rowan

#include "ui/settings/diagnostics_dialog.h"

#include "doctor/quiz.h"
#include "ui/settings/checkup_view.h"
#include "ui/widgets/dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollArea>

namespace rowan {

namespace {
void showCheckup(const QString &title, const QString &about, const QList<Exam> &exams, QWidget *parent)
{
    auto *dialog = new Dialog(title, about, parent);
    auto *view = new CheckupView;
    auto *scroll = new QScrollArea;
    scroll->setAccessibleName(title);
    scroll->setWidget(view);
    scroll->setWidgetResizable(true);
    dialog->body().addWidget(scroll, 1);
    dialog->addSideButton(Tr::tr("Copy the report"), u"copyReport"_s,
                          [view] { QApplication::clipboard()->setText(view->report()); });
    dialog->addSideButton(Tr::tr("Run again"), u"again"_s, [view, exams] { view->start(exams); });
    dialog->addCloseButton(Tr::tr("Close"));
    view->start(exams);
    dialog->openAt({700, 640});
}
} // namespace

void showDiagnostics(const Connections &connections, QWidget *parent)
{
    showCheckup(
        Tr::tr("Diagnostics"),
        Tr::tr("Each model is sent one word to repeat, and none of your data. The report holds no key."),
        healthExams(connections), parent);
}

void showQuiz(const Connection &connection, QWidget *parent)
{
    showCheckup(Tr::tr("Test %1").arg(connection.label()),
                Tr::tr("Eight questions about Rowan's sample, each compared with its known answer."),
                quizExams(connection), parent);
}

} // namespace rowan

#include "ui/chat/account.h"

#include "base/format.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace rowan {

void listSteps(QLayout &layout, const Answer &answer)
{
    int number = 0;
    for (const StepRecord &step : answer.steps) {
        layout.addWidget(makeParagraph(u"%1. %2"_s.arg(QString::number(++number), step.title)));
        if (step.detail.isEmpty())
            continue;
        QLabel *detail = makeParagraph(shortened(step.detail, 1200), "muted");
        detail->setFont(theme::codeFont());
        detail->setContentsMargins(16, 0, 0, 4);
        layout.addWidget(detail);
    }
}

void listPassedChecks(QLayout &layout, const Answer &answer)
{
    for (const Check &check : answer.checks) {
        if (check.level != Check::Level::Ok || !check.ran())
            continue;
        auto *line = new QWidget;
        auto *row = makeLayout<QHBoxLayout>(line, {6, 0, 0, 0}, 6);
        row->addWidget(makeIconLabel(theme::icon(u"check"_s, &theme::Colors::good), 14), 0, Qt::AlignTop);
        row->addWidget(makeParagraph(check.message, "muted"), 1);
        layout.addWidget(line);
    }
}

QString costLine(const Answer &answer)
{
    QStringList parts;
    if (answer.edited || answer.corrected)
        parts << (answer.edited ? Tr::tr("Edited") : Tr::tr("Corrected"));
    parts << (answer.reused ? Tr::tr("Saved answer") : formatSeconds(answer.seconds));
    if (const auto tokens = int(answer.usage.tokens()); tokens > 0)
        parts << (answer.usage.estimated ? Tr::tr("about %Ln token(s)", nullptr, tokens)
                                         : Tr::tr("%Ln token(s)", nullptr, tokens))
              << costText(answer.usage);
    if (!answer.model.isEmpty() && !answer.error)
        parts << shortened(answer.model, 40);
    return parts.join(u" · ");
}

QString requestsText(const QList<QList<Message>> &requests)
{
    const std::array speakers{Tr::tr("Instructions"), Tr::tr("Rowan"), Tr::tr("Model")};
    QStringList lines;
    for (qsizetype index = 0; index < requests.size(); ++index) {
        lines << u"━━ "_s + Tr::tr("Request %1 of %2").arg(index + 1).arg(requests.size()) + u" ━━"_s;
        for (const Message &message : requests[index])
            lines << u"[%1]\n%2"_s.arg(speakers.at(size_t(message.role)), message.text);
    }
    return lines.join(u"\n\n");
}

void showSentRequests(QWidget *parent, const Answer &answer)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("What was sent to %1").arg(answer.model));
    auto *text = new QPlainTextEdit(requestsText(answer.sent));
    text->setObjectName(u"sent"_s);
    text->setAccessibleName(dialog->windowTitle());
    text->setReadOnly(true);
    text->setFont(theme::codeFont());
    makeLayout<QVBoxLayout>(dialog, {14, 14, 14, 14})->addWidget(text);
    dialog->resize(820, 620);
    dialog->show();
}

} // namespace rowan

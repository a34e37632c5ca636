#include "ui/chat/account.h"

#include "base/format.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace rowan {

void listSteps(QLayout &layout, const Transcript &transcript)
{
    int number = 0;
    for (const event::Noted &step : transcript.account()) {
        layout.addWidget(makeParagraph(u"%1. %2"_s.arg(QString::number(++number), step.title)));
        if (step.detail.isEmpty())
            continue;
        QLabel *detail = makeParagraph(shortened(step.detail, 1200), "muted");
        detail->setFont(theme::codeFont());
        detail->setContentsMargins(16, 0, 0, 4);
        layout.addWidget(detail);
    }
}

void listPassedChecks(QLayout &layout, const Outcome &answer)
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

QString costLine(const Revision &revision)
{
    const Provenance &provenance = revision.provenance;
    const Outcome &answer = revision.outcome;
    const Usage usage = revision.transcript.usage();
    QStringList parts;
    if (provenance.edited || provenance.corrected)
        parts << (provenance.edited ? Tr::tr("Edited") : Tr::tr("Corrected"));
    parts << (provenance.reused ? Tr::tr("Saved answer") : formatSeconds(provenance.seconds));
    if (const auto tokens = int(usage.tokens()); tokens > 0)
        parts << (usage.estimated ? Tr::tr("about %Ln token(s)", nullptr, tokens)
                                  : Tr::tr("%Ln token(s)", nullptr, tokens))
              << costText(usage);
    if (!answer.model.isEmpty() && !answer.error)
        parts << shortened(answer.model, 40);
    return parts.join(u" · ");
}

QString revisionLine(const Revision &revision, int position)
{
    using enum Revision::Cause;
    const QMap<Revision::Cause, QString> causes{
        {Asked, Tr::tr("First answer")},        {AskedAgain, Tr::tr("Asked again")},
        {Reviewed, Tr::tr("Corrected")},        {Edited, Tr::tr("Edited")},
        {Recomputed, Tr::tr("Computed again")}, {DoubleChecked, Tr::tr("Double-checked")},
        {ChartChanged, Tr::tr("Chart changed")}};
    return u"%1. %2: %3"_s.arg(QString::number(position), causes[revision.cause],
                               shortened(revision.outcome.plainText().simplified(), 60));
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

void showSentRequests(QWidget *parent, const Revision &revision)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("What was sent to %1").arg(revision.outcome.model));
    auto *text = new QPlainTextEdit(requestsText(revision.transcript.sent()));
    text->setObjectName(u"sent"_s);
    text->setAccessibleName(dialog->windowTitle());
    text->setReadOnly(true);
    text->setFont(theme::codeFont());
    makeLayout<QVBoxLayout>(dialog, {14, 14, 14, 14})->addWidget(text);
    dialog->resize(820, 620);
    dialog->show();
}

} // namespace rowan

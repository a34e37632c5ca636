#include "ui/chat/exporter.h"

#include "platform/files.h"
#include "report/export.h"
#include "report/list_values.h"
#include "report/table_export.h"
#include "ui/charts/widget_renderer.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/notice_area.h"
#include "ui/window/preferences.h"

#include <QApplication>

namespace rowan {

namespace {
/// Qt Charts works only on the GUI thread, which thus draws one chart between events.
DrawChart drawOnGuiThread(const Cancel &cancel)
{
    return [cancel](const ChartData &chart, double scale) -> Result<QImage> {
        const auto promise = std::make_shared<std::promise<QImage>>();
        std::future<QImage> drawn = promise->get_future();
        QMetaObject::invokeMethod(
            qApp, [promise, chart, scale] { promise->set_value(WidgetRenderer().image(chart, scale)); });
        while (drawn.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (cancel.requested())
                return stopped();
        }
        return drawn.get();
    };
}
} // namespace

void Exporter::saveChat(const QString &title)
{
    QList<Outcome> answers;
    for (const Answer &answer : m_chat.answers()) {
        if (m_chat.shown(answer.id).outcome.status != Outcome::Status::Working)
            answers << m_chat.withOpenTables(answer.id);
    }
    saveReport(title, answers, documentSuffixes() + QStringList{u"xlsx"_s, u"sqlite"_s});
}

void Exporter::saveAnswer(AnswerId id)
{
    saveReport(m_chat.answer(id).question.text.simplified(), {m_chat.withOpenTables(id)}, documentSuffixes());
}

void Exporter::saveResult(AnswerId id, int part)
{
    Outcome entry = m_chat.withOpenTables(id);
    entry.parts = {entry.parts[part]};
    // The user has them in view.
    entry.checks.clear();
    saveReport(entry.question, {entry}, tableExportSuffixes());
}

void Exporter::saveReport(const QString &title, const QList<Outcome> &answers, const QStringList &suffixes)
{
    save(title, suffixes,
         [report = Report{title, answers, preferences::exportsCode()}](const QString &path,
                                                                       const Cancel &cancel) {
             return exportReport(report, path, drawOnGuiThread(cancel), cancel);
         });
}

void Exporter::saveValues(const QuestionList &list, const QList<Outcome> &answers, const QString &source)
{
    save(Tr::tr("answers"), {u"json"_s},
         [=](const QString &path, const Cancel &cancel) -> Result<QStringList> {
             TRY(checkDestination(path, {{.location = source}}));
             Json values = Json::object();
             QStringList gaps;
             for (const auto &[item, answer] : std::views::zip(list.items, answers)) {
                 const Result<Json> value = valueFor(item, answer, drawOnGuiThread(cancel), cancel);
                 values[item.name.toStdString()] = value.value_or(Json());
                 if (!value)
                     gaps << Tr::tr("%1 has no answer. %2").arg(item.name, value.error().message);
             }
             if (cancel.requested())
                 return stopped();
             TRY(saveFile(path, toBytes(values, 2) + '\n'));
             return gaps;
         });
}

void Exporter::save(const QString &name, const QStringList &suffixes, const Write &write)
{
    Tables sources = m_chat.tables();
    for (const Answer &answer : m_chat.answers())
        sources += m_chat.shown(answer.id).outcome.tables;
    askWhereToSave(&m_notices, name, suffixes, [=, this](const QString &path) {
        const auto warnings = std::make_shared<QStringList>();
        m_notices.runTask(
            Tr::tr("Saving %1").arg(path),
            [=](const InstallProgress &, const Cancel &cancel) -> Result<> {
                TRY(checkDestination(path, sources));
                *warnings = TRY(write(path, cancel));
                return {};
            },
            [=, this] {
                emit done(Tr::tr("Saved %1").arg(path));
                if (!warnings->isEmpty())
                    m_notices.add(Notice::Tone::Warning, shortened(warnings->join(u'\n'), 600));
            });
    });
}

void Exporter::copyAnswer(AnswerId id)
{
    m_copying.replace(
        [entry = m_chat.withOpenTables(id)](const Jobs::Context &job) {
            return copyOf(entry, drawOnGuiThread(job.cancel), job.cancel);
        },
        [this](const Result<Copy> &copy) {
            if (!copy) {
                m_notices.add(Notice::Tone::Error, copy.error().text());
                return;
            }
            setClipboard(copy->text, copy->html);
            emit done(Tr::tr("Answer copied"));
        });
}

} // namespace rowan

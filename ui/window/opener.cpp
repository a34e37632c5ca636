#include "ui/window/opener.h"

#include "chat/question_list.h"
#include "import/formats/download.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/preferences.h"

#include <QBuffer>
#include <QMimeData>

namespace rowan {

Opener::Opener(Workspace &workspace, QWidget *window) : m_workspace(workspace), m_window(window)
{
    connect(&workspace, &Workspace::opened, this, [](const QString &, const QString &location) {
        // An address can carry a secret, so it is not remembered.
        if (!location.isEmpty() && !isWebAddress(location))
            preferences::addRecentFile(location);
    });
}

void Opener::open(const QStringList &pathsOrAddresses)
{
    for (const QString &given : pathsOrAddresses) {
        const Source source = Source::at(given.startsWith(u"file://") ? QUrl(given).toLocalFile() : given);
        const QString suffix = QFileInfo(source.path).suffix().toLower();
        if (suffix == u"txt" || suffix == u"md")
            openQuestions(source.path, false);
        else
            m_workspace.open(source);
    }
}

void Opener::openQuestions(const QString &path, bool surely)
{
    m_jobs.start(
        [path](const Jobs::Context &) -> Result<QString> {
            QFile file(path);
            if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
                return fail(Tr::tr("Could not open %1: %2.").arg(path, file.errorString()));
            return QuestionList::textOf(file);
        },
        [this, path, surely](const Result<QString> &text) {
            if (text && (surely || QuestionList::looksLikeOne(*text)))
                emit questionsGiven(*text, path);
            else if (surely)
                emit failed(text.error());
            else
                m_workspace.open(Source::at(path));
        });
}

QFileDialog *Opener::makeDialog(const QString &title, const QString &filter) const
{
    QFileDialog *dialog = makeFileDialog(m_window, title);
    const QFileInfo last(preferences::recentFiles().value(0));
    dialog->setDirectory(last.isAbsolute() ? last.path() : QDir::homePath());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files") + u" (*)"_s});
    return dialog;
}

void Opener::chooseQuestions()
{
    QFileDialog *dialog = makeDialog(Tr::tr("Ask a list of questions"), Tr::tr("Text") + u" (*.txt *.md)"_s);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &path) { openQuestions(path, true); });
    dialog->open();
}

void Opener::chooseFiles()
{
    askForFiles(Tr::tr("Open"), [this](const QStringList &files) { open(files); });
}

void Opener::askForFiles(const QString &title, const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = makeDialog(
        title,
        Tr::tr("Tables") +
            u" (*.csv *.tsv *.txt *.gz *.zip *.sav *.zsav *.por *.dta *.sas7bdat *.xpt *.xlsx *.xlsm *.xlsb *.xls *.ods *.parquet *.json *.jsonl *.ndjson *.sqlite *.sqlite3 *.db *.html *.htm)"_s);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, chosen);
    dialog->open();
}

void Opener::openSample()
{
    openText(resourceText(u"samples/sales.csv"_s).toUtf8(), u"sales.csv"_s);
}

bool Opener::canOpen(const QMimeData &data)
{
    return data.hasUrls() || data.hasText();
}

void Opener::open(const QMimeData &data)
{
    QStringList given;
    for (const QUrl &url : data.urls())
        given << (url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded));
    const QString text = given.isEmpty() ? data.text() : QString();
    const QString line = text.size() < 4096 ? text.trimmed() : QString();
    if (!line.contains(u'\n') && (isWebAddress(line) || line.startsWith(u'/')))
        given << line;
    if (!given.isEmpty())
        open(given);
    else if (text.size() < 100'000 && text.trimmed().contains(u'\n') && QuestionList::looksLikeOne(text))
        emit questionsGiven(text, {});
    else if (text.trimmed().contains(u'\n'))
        openText(text.toUtf8(), u"pasted"_s);
    else
        emit failed({Tr::tr("That is not a table."),
                     Tr::tr("Copy at least two rows of cells, a file or a web address.")});
}

void Opener::openText(const QByteArray &text, const QString &title)
{
    m_jobs.start(
        [text, title](const Jobs::Context &) {
            QBuffer buffer;
            buffer.setData(text);
            buffer.open(QIODevice::ReadOnly);
            return Source::from(buffer, title);
        },
        [this](const Result<Source> &source) {
            if (source)
                m_workspace.open(*source);
            else
                emit failed(source.error());
        });
}

} // namespace rowan

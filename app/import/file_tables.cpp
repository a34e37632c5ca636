#include "import/file_tables.h"

#include "import/formats/file_format.h"
#include "import/formats/parquet_file.h"
#include "import/formats/sheets.h"
#include "import/formats/statistics_file.h"
#include "import/refusals.h"
#include "import/workbook/workbooks.h"
#include "platform/files.h"
#include "tables/data_names.h"
#include "tables/limits.h"
#include "tables/long_form.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rowan {

namespace {
/// Beyond this many tables in one sheet, the rest is read as rows of the last.
constexpr int tablesPerSheet = 30;

Result<QList<Sheet>> sheetsOf(FileFormat format, const QString &path, const Folder &work,
                              const Cancel &cancel)
{
    switch (format) {
    case FileFormat::Xlsx:
    case FileFormat::Ods: {
        ZipArchive archive = TRY(ZipArchive::open(path, cancel));
        return format == FileFormat::Xlsx ? xlsxSheets(archive, work) : odsSheets(archive, work);
    }
    case FileFormat::BinaryWorkbook:
        return binaryWorkbookSheets(path, work, cancel);
    case FileFormat::Json:
        return jsonSheets(path, work, cancel);
    case FileFormat::Sqlite:
        return sqliteSheets(path, work, cancel);
    case FileFormat::Html:
        return htmlSheets(path, work, cancel);
    default:
        return QList<Sheet>{{.path = path}};
    }
}

/// Whether a file in an archive may be a table, rather than its read-me or the litter of an operating system.
bool mayBeTable(const QString &name)
{
    static const QRegularExpression other(
        uR"((?:^|/)(?:\.[^./]|__MACOSX|~\$|(?:read_?me|licen[cs]e|copying|notice|changelog)[^/]*$)|/$|\.(?:md|pdf|docx?|rtf|png|jpe?g|gif|svg|xml|ini|py|r|do|sps|sql|js|css)$|Thumbs\.db$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !name.contains(other);
}

class FileTables
{
public:
    FileTables(const SourceChoices &remembered, const ReadFlags &flags, ImportWatch watch, Folder::Ptr folder)
        : m_remembered(remembered), m_flags(flags), m_watch(std::move(watch)), m_folder(std::move(folder))
    {
    }

    const Tables &tables() const { return m_tables; }

    /// `stays` is false for a file that Rowan unpacked.
    Result<> addFile(const QString &path, bool stays)
    {
        const FileFormat format = TRY(formatOf(path));
        if (format == FileFormat::Archive)
            return stays ? addArchive(path) : fail(Tr::tr("It is an archive within an archive."));
        if (format == FileFormat::Parquet || format >= FileFormat::Spss)
            return addTypedTable(path, format, stays);
        const Folder::Ptr work = format == FileFormat::Text ? m_folder : TRY(Folder::temporary());
        const QList<Sheet> sheets = TRY(sheetsOf(format, path, *work, m_watch.cancel));
        if (sheets.size() > limits::tablesPerSource)
            return tooManyTables();
        for (const Sheet &sheet : sheets) {
            // A lone sheet goes by its file's name, but a database's tables refer to each other by their own.
            const bool byFile = sheet.title.isEmpty() || (sheets.size() == 1 && format != FileFormat::Sqlite);
            TRY(addSheet(sheet, byFile ? titleOf(path) : sheet.title));
        }
        return {};
    }

private:
    TableChoices choicesFor(const QString &title) const
    {
        const auto found = m_remembered.find(title.toStdString());
        TableChoices choices = found == m_remembered.end() ? TableChoices() : found->second;
        choices.allText = choices.allText || m_flags.allText;
        choices.useHidden = choices.useHidden || m_flags.useHidden;
        choices.longForm = choices.longForm || m_flags.longForm;
        if (!m_flags.encoding.isEmpty())
            choices.encoding = m_flags.encoding;
        if (m_flags.dateOrder != DateOrder::Unknown)
            choices.dateOrder = m_flags.dateOrder;
        if (m_flags.decimalMark != DecimalMark::Unknown)
            choices.decimalMark = m_flags.decimalMark;
        return choices;
    }

    QString nextStem() { return QString::number(m_stems++); }

    Result<> add(const Table &table, const TableChoices &choices)
    {
        if (table.isValid())
            m_tables << (choices.longForm ? TRY(toLongForm(table, choices, m_watch.cancel)) : table);
        m_watch.preview = nullptr;
        return {};
    }

    Result<> addTypedTable(const QString &path, FileFormat format, bool stays)
    {
        const QString title = claimName(titleOf(path), m_titles);
        const TableChoices choices = choicesFor(title);
        Table table =
            TRY(format == FileFormat::Parquet
                    ? importParquet(path, stays, choices, m_folder, nextStem(), m_watch.cancel)
                    : importStatisticsFile(path, format, choices, m_folder, nextStem(), m_watch.cancel));
        table.title = title;
        TRY(markDataNames(table, false, m_watch.cancel));
        return add(table, choices);
    }

    Result<> addSheet(const Sheet &whole, const QString &title)
    {
        QString encoding;
        QList<Sheet> waiting{whole};
        for (int count = 1; !waiting.isEmpty(); ++count) {
            Sheet sheet = waiting.takeFirst();
            sheet.title = claimName(title, m_titles);
            TableChoices choices = choicesFor(sheet.title);
            choices.keepAllRows = choices.keepAllRows || count >= tablesPerSheet;
            choices.encoding = encoding = choices.encoding.isEmpty() ? encoding : choices.encoding;
            // First rows in another shape would only mislead.
            m_watch.preview = choices.longForm ? nullptr : m_watch.preview;
            SheetImport imported = TRY(importSheet(sheet, choices, m_folder, nextStem(), m_watch));
            TRY(add(imported.table, choices));
            if (imported.summary.isValid()) {
                imported.summary.title = claimName(imported.summary.title, m_titles);
                m_tables << imported.summary;
            }
            waiting = imported.rest + waiting;
        }
        return {};
    }

    Result<> addArchive(const QString &path)
    {
        ZipArchive archive = TRY(ZipArchive::open(path, m_watch.cancel));
        if (std::ranges::count_if(archive.names(), mayBeTable) > limits::tablesPerSource)
            return tooManyTables();
        QStringList unopened;
        for (const QString &name : archive.names() | std::views::filter(mayBeTable)) {
            // Only the last part of its name is used, so that it cannot land anywhere else.
            const Folder::Ptr work = TRY(Folder::temporary());
            const QString own = QString(name).replace(u'\\', u'/').section(u'/', -1).right(60);
            QFile file(work->file(QString(own).remove(u'.').isEmpty() ? u"table"_s : own));
            const bool opened = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
            TRY(archive.read(name, [&](std::string_view piece) -> Result<> {
                if (!opened || !writeWhole(file, piece))
                    return cannotCache(file.errorString());
                return {};
            }));
            const Result<> added = addFile(file.fileName(), false);
            if (!added && (added.error().cancelled() || added.error().kind == Error::Kind::NeedsPython))
                return added;
            if (!added)
                unopened << Tr::tr("%1 in the archive was not opened. %2").arg(own, added.error().message);
        }
        if (m_tables.isEmpty() && !unopened.isEmpty())
            return fail(unopened.first());
        if (!m_tables.isEmpty())
            m_tables.first().receipt.unopened = unopened;
        return {};
    }

    const SourceChoices &m_remembered;
    const ReadFlags &m_flags;
    ImportWatch m_watch;
    Folder::Ptr m_folder;
    Tables m_tables;
    QSet<QString> m_titles;
    int m_stems = 0;
};
} // namespace

Result<Tables> readFileTables(const QString &path, const SourceChoices &remembered, const ReadFlags &flags,
                              const ImportWatch &watch)
{
    FileTables file(remembered, flags, watch, TRY(Folder::temporary()));
    TRY(file.addFile(path, true));
    Tables tables = file.tables();
    if (tables.isEmpty())
        return fail(Tr::tr("There is no table in it."), Tr::tr("Export or download it again."));
    // The first table is the one that opens, and Python's df.
    std::ranges::stable_partition(tables, std::not_fn(&Table::hidden));
    return tables;
}

} // namespace rowan

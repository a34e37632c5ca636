#include "import/formats/file_format.h"

#include "import/text/text_stream.h"
#include "platform/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rowan {

namespace {
Result<FileFormat> formatOfText(const QString &path)
{
    static const QRegularExpression json(
        uR"re(\A\s*(?:\{\s*(?:"(?:[^"\\]|\\.)*+"\s*:|\})|\[\s*(?:\{\s*["}]|\[|\]\s*\z)))re"_s);
    static const QRegularExpression html(
        uR"(\A\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*<(?:!doctype html|html|head|meta|body|table|div|p|h\d|style)[\s>])"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression jsonName(u"\\.(json|jsonl|ndjson)(\\.gz)?$"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const auto stream = TRY(TextStream::open(path, {}));
    std::string bytes;
    TRY(stream->read(bytes, 4096));
    const QString head = fromUtf8(bytes);
    if (head.contains(json) || path.contains(jsonName))
        return FileFormat::Json;
    if (head.contains(html) || path.endsWith(u".html", Qt::CaseInsensitive) ||
        path.endsWith(u".htm", Qt::CaseInsensitive))
        return FileFormat::Html;
    if (head.startsWith(u"<?xml"))
        return fail(Tr::tr("It is an XML document, which Rowan does not read."), Tr::tr("Export it as CSV."));
    return FileFormat::Text;
}
} // namespace

Result<FileFormat> formatOf(const QString &path)
{
    const QFileInfo file(path);
    const QString formats = Tr::tr("Open a CSV, workbook, JSON, Parquet or SQLite file.");
    if (!file.exists())
        return fail(Tr::tr("There is no such file."), Tr::tr("Check the name and the folder."));
    if (file.isDir())
        return fail(Tr::tr("It is a folder."), Tr::tr("Open one of the files inside it."));
    if (!file.isFile())
        return fail(Tr::tr("It is a pipe or a device, not a file."),
                    Tr::tr("To read a stream, give “-” and send it to standard input."));
    if (!file.isReadable())
        return fail(Tr::tr("You do not have permission to read it."), Tr::tr("Ask its owner for access."));
    const QByteArray head = TRY(readFile(path, 16));
    if (head.isEmpty())
        return fail(Tr::tr("It is empty."), Tr::tr("Export or download it again."));
    if (head.startsWith("PAR1\x15"))
        return FileFormat::Parquet;
    if (head.startsWith("SQLite format 3"))
        return FileFormat::Sqlite;
    if (head.startsWith("PK\x03\x04") || head.startsWith("\xd0\xcf\x11\xe0"))
        return FileFormat::Workbook;
    if (head.startsWith("%PDF") || head.startsWith("\x89PNG") || head.startsWith("\xff\xd8\xff"))
        return fail(Tr::tr("It is a document or a picture, not a table."), formats);
    return formatOfText(path);
}

QString titleOf(const QString &path)
{
    static const QRegularExpression suffixes(u"(?<=.)\\.(?!gz$)[a-z][a-z0-9]{0,6}(\\.gz)?$|\\.gz$"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(suffixes);
}

} // namespace rowan

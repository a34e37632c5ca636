#include "import/formats/file_format.h"

#include "import/formats/zip_archive.h"
#include "import/text/text_stream.h"
#include "platform/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>
#include <zlib.h>

namespace rowan {

namespace {
struct Signature
{
    qsizetype offset;
    std::string_view bytes;

    bool matches(QByteArrayView head) const
    {
        return head.size() > offset && head.sliced(offset).startsWith(QByteArrayView(bytes));
    }
};

std::unexpected<Error> refuseFormat(const QString &name)
{
    return fail(Tr::tr("Its format is %1, which Rowan does not read.").arg(name),
                Tr::tr("Export or unpack it as CSV."));
}

/// It has no signature, but a version, a date, and the sizes of its parts.
bool isDbase(QByteArrayView head)
{
    constexpr quint16 fieldBytes = 32;
    return head.size() > 64 && QByteArrayView("\x03\x04\x30\x31\x32\x83\x8b\xf5").contains(head[0]) &&
           head[2] >= 1 && head[2] <= 12 && head[3] >= 1 && head[3] <= 31 &&
           head.first(fieldBytes).count('\0') > 12 &&
           qFromLittleEndian<quint16>(head.data() + 8) > fieldBytes;
}

std::optional<QString> unreadFormatOf(QByteArrayView head)
{
    using namespace std::string_view_literals;
    static const std::initializer_list<std::pair<Signature, const char *>> known{
        {{0, "%PDF-"}, "PDF"},
        {{0, "\x89PNG"}, "PNG"},
        {{0, "\xff\xd8\xff"}, "JPEG"},
        {{0, "GIF89a"}, "GIF"},
        {{0, "{\\rtf"}, "RTF"},
        {{4, "Standard Jet DB"}, "Microsoft Access"},
        {{4, "Standard ACE DB"}, "Microsoft Access"},
        {{0, "ARROW1\0"sv}, "Arrow (Feather)"},
        {{0, "FEA1\0"sv}, "Feather"},
        {{0, "Obj\x01"}, "Avro"},
        {{0, "\x89HDF"}, "HDF5"},
        {{0, "CDF\x01"}, "NetCDF"},
        {{0, "CDF\x02"}, "NetCDF"},
        {{0, "MATLAB 5.0"}, "MATLAB"},
        {{0, "\x93NUMPY"}, "NumPy"},
        {{0, "\x80\x04\x95"}, "Python pickle"},
        {{0, "\x80\x05\x95"}, "Python pickle"},
        {{8, "DUCK@\0"sv}, "DuckDB"},
        {{0, "7z\xbc\xaf"}, "7-Zip"},
        {{0, "Rar!\x1a"}, "RAR"},
        {{4, "1AY&SY"}, "bzip2"},
        {{0, "\xfd"
             "7zXZ"},
         "xz"},
        {{0, "\x28\xb5\x2f\xfd"}, "Zstandard"},
        {{257, "ustar"}, "tar"},
        {{0, "RDX2\nX"}, "RData"},
        {{0, "RDX3\nX"}, "RData"},
        {{0, "X\n\0\0\0"sv}, "RDS"},
        {{0, "\0\0\x27\x0a"sv}, "Shapefile"},
        {{0, "ORC\n\x06"}, "ORC"},
        {{0, "ORC\x11\0"sv}, "ORC"}};
    for (const auto &[signature, name] : known) {
        if (signature.matches(head))
            return QString::fromLatin1(name);
    }
    return isDbase(head) ? std::optional(u"dBASE (.dbf)"_s) : std::nullopt;
}

std::optional<FileFormat> binaryFormatOf(QByteArrayView head)
{
    using namespace std::string_view_literals;
    static const std::initializer_list<std::pair<Signature, FileFormat>> known{
        {{0, "PAR1\x15"}, FileFormat::Parquet},
        {{0, "SQLite format 3"}, FileFormat::Sqlite},
        {{0, "\xd0\xcf\x11\xe0"}, FileFormat::BinaryWorkbook},
        {{0, "$FL2"}, FileFormat::Spss},
        {{0, "$FL3"}, FileFormat::Spss},
        {{40, "ASCII SPSS PORT FILE"}, FileFormat::SpssPortable},
        {{0, "<stata_dta>"}, FileFormat::Stata},
        {{12, "\xc2\xea\x81\x60\xb3\x14\x11\xcf"}, FileFormat::Sas},
        {{0, "HEADER RECORD*******LIB"}, FileFormat::SasTransport}};
    for (const auto &[signature, format] : known) {
        if (signature.matches(head))
            return format;
    }
    // Before version 13, Stata's files start with their release and byte order.
    const bool oldStata =
        head.size() > 4 && head[0] >= 104 && head[0] <= 115 && (head[1] == 1 || head[1] == 2) && head[2] == 1;
    return oldStata ? std::optional(FileFormat::Stata) : std::nullopt;
}

Result<FileFormat> formatOfZip(const QString &path)
{
    const QStringList names = TRY(ZipArchive::open(path, {})).names();
    const auto has = [&names](QStringView name) { return names.contains(name, Qt::CaseInsensitive); };
    if (has(u"xl/workbook.xml") || has(u"xl/workbook.bin"))
        return has(u"xl/workbook.xml") ? FileFormat::Xlsx : FileFormat::BinaryWorkbook;
    if (has(u"word/document.xml") || has(u"ppt/presentation.xml"))
        return refuseFormat(has(u"word/document.xml") ? u"Word"_s : u"PowerPoint"_s);
    if (has(u"Index/Document.iwa"))
        return refuseFormat(u"Apple Numbers"_s);
    return has(u"content.xml") && has(u"mimetype") ? FileFormat::Ods : FileFormat::Archive;
}

Result<FileFormat> formatOfText(const QString &path)
{
    static const QRegularExpression json(
        uR"re(\A\s*(?://[^\n]*\s*)*(?:\{\s*(?:"(?:[^"\\]|\\.)*+"\s*:|\})|\[\s*(?:\{\s*["}]|\[|\]\s*\z)))re"_s);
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
        return refuseFormat(u"XML"_s);
    return FileFormat::Text;
}
} // namespace

Result<FileFormat> formatOf(const QString &path)
{
    constexpr int headBytes = 300;
    const QFileInfo file(path);

    if (!file.exists())
        return fail(Tr::tr("There is no such file."), Tr::tr("Check the name and the folder."));
    if (file.isDir())
        return fail(Tr::tr("It is a folder."), Tr::tr("Open one of the files inside it."));
    if (!file.isFile())
        return fail(Tr::tr("It is a pipe or a device, not a file."),
                    Tr::tr("To read a stream, give “-” and send it to standard input."));
    if (!file.isReadable())
        return fail(Tr::tr("You do not have permission to read it."), Tr::tr("Ask its owner for access."));
    const QByteArray head = TRY(readFile(path, headBytes));
    if (head.isEmpty())
        return fail(Tr::tr("It is empty."), Tr::tr("Export or download it again."));
    if (const std::optional<FileFormat> format = binaryFormatOf(head))
        return *format;
    if (head.startsWith("PK\x03\x04"))
        return formatOfZip(path);
    // R's files and tar archives are usually gzipped.
    QByteArray unpacked(headBytes, '\0');
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> packed(
        gzopen(QFile::encodeName(path).constData(), "rbe"), gzclose);
    unpacked.resize(packed ? std::max(gzread(packed.get(), unpacked.data(), headBytes), 0) : 0);
    if (const std::optional<QString> name = unreadFormatOf(unpacked))
        return refuseFormat(*name);
    return formatOfText(path);
}

QString titleOf(const QString &path)
{
    static const QRegularExpression suffixes(u"(?<=.)\\.(?!gz$)[a-z][a-z0-9]{0,6}(\\.gz)?$|\\.gz$"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(suffixes);
}

} // namespace rowan

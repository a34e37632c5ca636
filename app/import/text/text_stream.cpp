#include "import/text/text_stream.h"

#include "base/format.h"
#include "import/refusals.h"
#include "tables/limits.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <QtEndian>
#include <unicode/ucsdet.h>
#include <zlib.h>

namespace rowan {

namespace {
bool isPlainAscii(QByteArrayView bytes)
{
    // Eight bytes at a time, since every byte of a file passes here.
    constexpr quint64 highBits = 0x8080'8080'8080'8080;
    quint64 seen = 0;
    qsizetype done = 0;
    for (; done + 8 <= bytes.size(); done += 8)
        seen |= qFromUnaligned<quint64>(bytes.data() + done);
    for (const char byte : bytes.sliced(done))
        seen |= quint8(byte);
    return (seen & highBits) == 0 && !bytes.contains('\0');
}

/// Western text has no runs of accented letters, and no symbols within words: "Ìîñêâà", "Wroc³aw".
bool looksGarbled(const QString &western)
{
    static const QRegularExpression odd(u"[^\\x00-\\x7f]{4}|\\p{L}[¡£¥¯±³¶¹¼¾¿]\\p{L}|[£¯]\\p{Ll}"_s);
    return western.contains(odd);
}

QString detectEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    // UTF-16 and UTF-32 pad Latin letters with zero bytes.
    const bool wide = bytes.left(64).contains('\0');
    if (!wide && bytes.isValidUtf8())
        return u"UTF-8"_s;
    // Among thousands of plain lines the detector misses the few that tell.
    QByteArray sample;
    for (const QByteArray &line : bytes.toByteArray().split('\n')) {
        if (sample.size() < 64'000 && (wide || !isPlainAscii(line)))
            sample += line + '\n';
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), int(sample.size()), &status);
    const UCharsetMatch *match = ucsdet_detect(detector.getAlias(), &status);
    const QString name = QString::fromLatin1(match ? ucsdet_getName(match, &status) : "");
    // On a few accented letters it can only guess, and then the commonest legacy encoding is the better bet.
    const auto nonAsciiBytes =
        std::ranges::count_if(sample, [](char byte) { return static_cast<signed char>(byte) < 0; });
    // The Latin encodings differ in a few letters only, so one of the others needs more than a hint.
    static const QRegularExpression latin(u"^(ISO-8859-[29]|windows-125[04])$"_s);

    const int needed = name.contains(latin) && !looksGarbled(QString::fromLatin1(sample)) ? 50 : 20;
    const bool sure = match && ucsdet_getConfidence(match, &status) >= needed &&
                      (nonAsciiBytes >= 24 || name.startsWith(u"UTF"));
    if (!sure || name == u"ISO-8859-1")
        return u"windows-1252"_s;
    // The detector takes its rarer ISO cousin for Windows-1250, in which these two bytes are no letters.
    return name == u"ISO-8859-2" && !sample.contains('\xb1') && !sample.contains('\xb6') ? u"windows-1250"_s
                                                                                         : name;
}
/// Text that once passed through Latin-1 has invisible control codes where Windows had quotes, dashes and the
/// euro. Browsers show them as those marks, and so does Rowan.
void restorePunctuation(std::string &text, size_t from)
{
    if (text.find('\xc2', from) == std::string::npos)
        return;
    QStringDecoder windows("windows-1252");
    const std::string rest = text.substr(from);
    text.resize(from);
    for (size_t at = 0; at < rest.size(); ++at) {
        if (rest[at] == '\xc2' && uchar(rest[at + 1]) < 0xa0)
            text += QString(windows(QByteArrayView(&rest[++at], 1))).toStdString();
        else
            text += rest[at];
    }
}
} // namespace

Result<std::unique_ptr<TextStream>> TextStream::open(const QString &path, const QString &encoding)
{
    std::unique_ptr<TextStream> stream(new TextStream);
    stream->m_file = gzopen(QFile::encodeName(path).constData(), "rbe");
    if (!stream->m_file)
        return fail(Tr::tr("It could not be opened: %1.").arg(qt_error_string(errno)));
    stream->m_size = QFileInfo(path).size();
    if (!encoding.isEmpty())
        TRY(stream->useEncoding(encoding));
    return stream;
}

TextStream::~TextStream()
{
    if (m_file)
        gzclose(m_file);
}

Result<> TextStream::useEncoding(const QString &encoding)
{
    m_encoding = encoding;
    m_decoder = QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom);
    if (!m_decoder.isValid())
        return fail(Tr::tr("The encoding %1 is not known.").arg(encoding), Tr::tr("Save the file as UTF-8."));
    return {};
}

Result<> TextStream::readBytes(std::string &bytes, size_t size)
{
    const size_t start = bytes.size();
    bytes.resize_and_overwrite(
        start + size, [&](char *data, size_t) { return start + gzfread(data + start, 1, size, m_file); });
    // The next read would forget the error.
    int status = Z_OK;
    gzerror(m_file, &status);
    // Finish a character that the read cut, so that each piece can be checked as UTF-8 by itself.
    int next = gzgetc(m_file);
    for (int extra = 0; extra < 3 && next >= 0 && (next & 0xc0) == 0x80; ++extra) {
        bytes += char(next);
        next = gzgetc(m_file);
    }
    m_atEnd = next < 0;
    if (status == Z_OK)
        gzerror(m_file, &status);
    if (status != Z_OK)
        return damagedFile();
    if (!m_atEnd)
        gzungetc(next, m_file);
    m_unpacked += qint64(bytes.size() - start);
    if (m_unpacked > limits::unpackedFloor && m_unpacked > gzoffset(m_file) * limits::unpackedRatio)
        return fail(Tr::tr("It unpacks to over %1 times its size, which is past the limit.")
                        .arg(limits::unpackedRatio),
                    Tr::tr("If you trust it, unpack it first."));
    return {};
}

Result<> TextStream::read(std::string &text, size_t size)
{
    const size_t start = text.size();
    const bool first = m_unpacked == 0;
    TRY(readBytes(text, size));
    const QByteArrayView bytes = QByteArrayView(text).sliced(qsizetype(start));
    if (m_encoding.isEmpty()) {
        if (isPlainAscii(bytes))
            return {};
        TRY(useEncoding(detectEncoding(bytes)));
        m_inDoubt = m_encoding == u"windows-1252" && looksGarbled(QStringDecoder(m_encoding)(bytes));
    }
    if (m_encoding != u"UTF-8" || !bytes.isValidUtf8()) {
        const QString decoded = m_decoder(bytes);
        m_broken += decoded.count(QChar::ReplacementCharacter);
        text.resize(start);
        text += QByteArrayView(decoded.toUtf8());
    }
    restorePunctuation(text, start);
    while (first && text.starts_with("\ufeff"))
        text.erase(0, 3);
    return {};
}

double TextStream::progress() const
{
    return m_atEnd || m_size == 0 ? 1 : double(gzoffset(m_file)) / double(m_size);
}

} // namespace rowan

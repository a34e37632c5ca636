#include "cli/output.h"

#include "base/format.h"
#include "platform/system.h"

#include <QRegularExpression>

#include <cstdio>

namespace rowan::cli {

namespace {
void write(std::FILE *stream, QByteArrayView bytes)
{
    // A failure stays on the stream, and flushOutput() reports it.
    (void)std::fwrite(bytes.data(), 1, size_t(bytes.size()), stream);
}

QByteArray harmless(QString text)
{
    static const QRegularExpression control(u"[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]"_s);
    return text.replace(control, u"\uFFFD"_s).toUtf8();
}

QString padded(const QString &text, qsizetype width, bool toTheRight)
{
    const QString gap(std::max<qsizetype>(width - terminalWidthOf(text), 0), u' ');
    return toTheRight ? gap + text : text + gap;
}

/// Bare numbers, which a script can read, unless they would mislead a person: seconds, or a share as a
/// fraction.
QString shown(const QVariant &cell, const Meaning &meaning)
{
    if (meaning.kind == Meaning::Kind::Duration ||
        (meaning.kind == Meaning::Kind::Percent && meaning.scale != 1))
        return formatCell(cell, {meaning});
    const QVariant value = cell.typeId() == QMetaType::Double ? withoutNoise(cell.toDouble(), meaning) : cell;
    return exactText(value).replace(u'\n', u"\\n"_s).replace(u'\t', u' ');
}
} // namespace

void print(const QString &text)
{
    write(stdout, harmless(text));
}

void printBytes(QByteArrayView bytes)
{
    write(stdout, bytes);
}

void printNote(const QString &text)
{
    flushOutput();
    write(stderr, harmless(text + u'\n'));
}

void printError(const Error &error)
{
    printNote(u"rowan: "_s + error.text());
}

void printWarnings(const Outcome &answer)
{
    for (const QString &warning : answer.warnings())
        printNote(Tr::tr("Warning: %1").arg(warning));
    for (const Check &check : answer.checks) {
        if (check.notable && check.level == Check::Level::Ok)
            printNote(check.message);
    }
}

bool flushOutput()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

Result<> printTable(const Table &table, std::optional<qint64> most)
{
    constexpr qsizetype widestPadding = 60;
    const qint64 rows = std::min(table.rowCount, most.value_or(table.rowCount));
    QList<qsizetype> widths(table.columns.size());
    const auto line = [&](const QStringList &cells) {
        QStringList aligned;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const bool number = table.columns[column].isNumber();
            aligned << padded(cells[column], number || column + 1 < cells.size() ? widths[column] : 0,
                              number);
        }
        return aligned.join(u"  ") + u'\n';
    };
    TRY(forEachPage(table, rows, {}, [&](const Frame &page, bool first) -> Result<> {
        QList<QStringList> lines;
        if (first)
            lines << namesOf(table.columns);
        for (const QVariantList &row : page.rows) {
            std::ranges::transform(row, page.columns, std::back_inserter(lines.emplace_back()), shown, {},
                                   &Column::meaning);
        }
        for (qsizetype column = 0; column < widths.size(); ++column) {
            for (const QStringList &cells : std::as_const(lines))
                widths[column] =
                    std::max(widths[column], std::min(terminalWidthOf(cells[column]), widestPadding));
        }
        if (first)
            std::ranges::transform(widths, std::back_inserter(*lines.insert(1, QStringList())),
                                   [](qsizetype width) { return QString(width, u'-'); });
        QString text;
        for (const QStringList &cells : std::as_const(lines))
            text += line(cells);
        print(text);
        return {};
    }));
    if (rows < table.rowCount)
        print(Tr::tr("… and %Ln more row(s). Save them all with --table.", nullptr,
                     int(table.rowCount - rows)) +
              u'\n');
    return {};
}

void printColumns(const QList<QStringList> &lines, bool figures)
{
    QList<QStringList> aligned = lines;
    for (qsizetype column = 0; column < lines.value(0).size(); ++column) {
        qsizetype width = 0;
        for (const QStringList &cells : lines)
            width = std::max(width, terminalWidthOf(cells[column]));
        for (QStringList &cells : aligned)
            cells[column] = padded(cells[column], width, figures && column > 0);
    }
    for (const QStringList &cells : std::as_const(aligned))
        print(cells.join(u"  ").remove(QRegularExpression(u" +$"_s)) + u'\n');
}

void printJson(const Json &json)
{
    write(stdout, toBytes(json) + '\n');
}

Result<> printJsonWithRows(const Json &before, const Table &table, const Json &after)
{
    Json opening = before;
    opening["columns"] = namesOf(table.columns);
    write(stdout, toBytes(opening).chopped(1) + ",\"rows\":[");
    TRY(forEachPage(table, table.rowCount, {}, [](const Frame &page, bool first) -> Result<> {
        write(stdout, (first ? "" : ",") + toBytes(rowsToJson(page)).sliced(1).chopped(1));
        return {};
    }));
    write(stdout, (after.empty() ? QByteArray("]}") : "]," + toBytes(after).sliced(1)) + '\n');
    flushOutput();
    return {};
}

} // namespace rowan::cli

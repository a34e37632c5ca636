#include "report/document.h"

#include "chat/history/archive.h"
#include "import/source.h"
#include "llm/usage.h"
#include "report/table_export.h"

#include <QBuffer>
#include <QFileInfo>

namespace rowan {

namespace {
using Kind = Block::Kind;

Block pictureOf(const QByteArray &png, QSize pixels, double scale, const QString &title)
{
    constexpr int widest = 760;
    const QSize size = pixels / scale;
    return {.kind = Kind::Picture,
            .text = title,
            .png = png,
            .size = size.width() > widest ? size * (double(widest) / size.width()) : size};
}

Result<Blocks> rowsOf(const Table &table, const Layout &layout, const Cancel &cancel)
{
    constexpr qsizetype longestCell = 300;
    const Frame frame = TRY(readRows(table, 0, layout.mostRows, cancel));
    Block block{.kind = Kind::Rows,
                .columns = frame.columns.mid(0, layout.mostColumns),
                .rows = QList<QStringList>(frame.rows.size())};
    for (int column = 0; column < block.columns.size(); ++column) {
        // Amounts line up at their decimal point, but a long fraction is shortened as in a sentence.
        const CellStyle grid = gridStyleOf(frame, column);
        const CellStyle shown = grid.decimals > 0 ? grid : styleOf(frame, column);
        for (qsizetype row = 0; row < frame.rows.size(); ++row)
            block.rows[row] << (frame.at(row, column).isNull()
                                    ? QString()
                                    : shortened(formatCell(frame.at(row, column), shown), longestCell));
    }
    Blocks blocks{block};
    if (frame.rows.size() < table.rowCount)
        blocks.append({Kind::Remark, Tr::tr("The first %1 of %2 rows.")
                                         .arg(formatCount(frame.rows.size()), formatCount(table.rowCount))});
    if (block.columns.size() < table.columns.size())
        blocks.append(
            {Kind::Remark, Tr::tr("The first %1 of %2 columns.")
                               .arg(formatCount(block.columns.size()), formatCount(table.columns.size()))});
    return blocks;
}

Result<Blocks> evidenceOf(const AnswerPart &part, const Layout &layout, const DrawChart &draw,
                          const Cancel &cancel)
{
    constexpr double scale = 2;
    Blocks blocks;
    for (const ChartSpec &spec : part.charts) {
        const QImage image = TRY(draw(TRY(loadChart(part.result, spec, {}, cancel)), scale));
        blocks << pictureOf(pngOf(image), image.size(), scale,
                            spec.title.isEmpty() ? Tr::tr("Chart") : spec.title);
    }
    for (const QByteArray &png : part.images)
        blocks << pictureOf(png, QImage::fromData(png, "PNG").size(), 1, Tr::tr("Figure"));
    if (!part.changesSummary.isEmpty())
        blocks.append({Kind::Remark, part.changesSummary});
    // A lone figure is already in the sentence.
    const bool quoted =
        part.result.rowCount == 1 && part.result.columns.size() == 1 && !part.text.values.isEmpty();
    if (part.result.isValid() && part.result.rowCount > 0 && !quoted && layout.mostRows > 0)
        blocks += TRY(rowsOf(part.result, layout, cancel));
    if (!part.printed.isEmpty())
        blocks.append({Kind::Printed, part.printed.trimmed()});
    if (layout.withCode)
        blocks.append({.kind = Kind::Code, .text = part.code, .language = part.written.language});
    return blocks;
}

Blocks caveatsOf(const Outcome &answer)
{
    Blocks blocks;
    if (answer.earlier)
        blocks.append({Kind::Remark, answer.earlier->same ? Tr::tr("The same as before.")
                                                          : Tr::tr("Before: %1").arg(answer.earlier->text)});
    for (const Check &check : answer.checks) {
        if (check.level == Check::Level::Warning || check.notable)
            blocks.append({check.level == Check::Level::Ok ? Kind::Remark : Kind::Warning, check.message});
    }
    if (answer.subset)
        blocks.append({Kind::Remark, Tr::tr("Only the rows where %1").arg(answer.subset->condition)});
    for (const QString &assumption : answer.assumptions)
        blocks.append({Kind::Remark, Tr::tr("Assumed: %1").arg(assumption)});
    return blocks;
}
} // namespace

Tables Report::sources() const
{
    Tables tables;
    for (const Outcome &answer : answers)
        tables += answer.tables;
    return tables;
}

Blocks openingOf(const Report &report)
{
    QMap<QString, Table> versions;
    QDateTime latest;
    for (const Outcome &answer : report.answers) {
        latest = std::max(latest, answer.computed);
        for (const Table &table : answer.tablesRead())
            versions[table.version] = table;
    }
    QStringList sources;
    Blocks warnings;
    for (const Table &table : std::as_const(versions)) {
        const QString name =
            table.location.isEmpty() ? table.title : Source::at(table.location).displayName();
        const Block changed{Kind::Warning, Tr::tr("%1 has changed or gone since it was read.").arg(name)};
        if (!std::ranges::contains(warnings, changed.text, &Block::text) && sourceHasChanged(table))
            warnings << changed;
        sources << name;
    }
    sources.removeDuplicates();
    // A chat is called after its first question, which follows anyway.
    const bool unnamed =
        report.answers.size() > 1 &&
        report.title == shortened(report.answers.first().question.simplified(), history::titleLength);
    Blocks blocks{{Kind::Title, unnamed && !sources.isEmpty()
                                    ? Tr::tr("Questions about %1").arg(sources.join(u", "))
                                    : report.title}};
    if (!sources.isEmpty())
        blocks.append({Kind::Remark, Tr::tr("Computed by Rowan from %1, on %2.")
                                         .arg(sources.join(u", "), formatDate(latest, DateGrain::Day))});
    return blocks + warnings;
}

Result<Blocks> blocksOf(const Outcome &answer, const Layout &layout, const DrawChart &draw,
                        const Cancel &cancel)
{
    Blocks blocks{{Kind::Question, answer.question}};
    if (answer.parts.isEmpty()) {
        blocks << (answer.error ? Block{Kind::Warning, answer.error->message}
                                : Block{.kind = Kind::Text, .filled = answer.text});
        if (answer.status == Outcome::Status::Explained)
            blocks.append({Kind::Remark, Tr::tr("Not computed: these are the model's own words.")});
        return blocks + caveatsOf(answer);
    }
    for (const AnswerPart &part : answer.parts) {
        blocks.append({.kind = Kind::Text, .filled = part.text});
        if (&part == answer.parts.constData())
            blocks += caveatsOf(answer);
        blocks += TRY(evidenceOf(part, layout, draw, cancel));
    }
    return cancel.requested() ? Result<Blocks>(stopped()) : blocks;
}

QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace rowan

#include "report/formats.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace rowan {

namespace {
/// Decodes a picture only while it is drawn, and reads no file.
class Pages : public QTextDocument
{
public:
    QByteArrayList pictures;

protected:
    QVariant loadResource(int, const QUrl &name) override
    {
        return QImage::fromData(pictures.value(name.path().toInt()), "PNG");
    }
};

void keepQuestionsWithTheirAnswers(Pages &pages)
{
    constexpr double leastRoom = 150;
    const double height = pages.pageSize().height();
    for (QTextBlock block = pages.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 2 &&
            height - std::fmod(pages.documentLayout()->blockBoundingRect(block).top(), height) < leastRoom) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}
} // namespace

Result<> writePdf(const Blocks &blocks, QIODevice &file, const Cancel &cancel)
{
    constexpr int footerHeight = 30;
    QPdfWriter pdf(&file);
    pdf.setTitle(blocks.value(0).text);
    pdf.setCreator(u"Rowan"_s);
    pdf.setResolution(110);
    pdf.setPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                               : QPageSize::A4);
    pdf.setPageMargins({18, 18, 18, 12}, QPageLayout::Millimeter);
    const QSize page(pdf.width(), pdf.height() - footerHeight);

    Blocks fitted = blocks;
    for (Block &block : fitted) {
        // Smaller than the page allows, so that a chart fits under its question more often.
        const QSize most(page.width() * 7 / 8, page.height() * 7 / 8);
        if (block.kind == Block::Kind::Picture && block.size.boundedTo(most) != block.size)
            block.size.scale(most, Qt::KeepAspectRatio);
    }
    Pages pages;
    pages.setUndoRedoEnabled(false);
    pages.setUseDesignMetrics(true);
    pages.setHtml(htmlPage(fitted, [&pages](const Block &picture) {
        pages.pictures << picture.png;
        return QString::number(pages.pictures.size() - 1);
    }));
    pages.rootFrame()->setFrameFormat({});
    pages.setDocumentMargin(0);
    pages.setPageSize(page);
    keepQuestionsWithTheirAnswers(pages);
    // Laid out bit by bit, the text after a table that crosses a page is lost.
    pages.markContentsDirty(0, pages.characterCount());

    QPainter painter;
    if (!painter.begin(&pdf))
        return fail(Tr::tr("The PDF could not be started."));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    QFont small = painter.font();
    small.setPixelSize(11);
    for (int index = 0, count = pages.pageCount(); index < count && !cancel.requested(); ++index) {
        if (index > 0)
            pdf.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRect(QPoint(0, index * page.height()), page);
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        pages.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setFont(small);
        painter.setPen(Qt::darkGray);
        painter.drawText(QRect(0, page.height(), page.width(), footerHeight),
                         Qt::AlignRight | Qt::AlignBottom, Tr::tr("Page %1 of %2").arg(index + 1).arg(count));
    }
    return cancel.requested() ? Result<>(stopped()) : Result<>();
}

} // namespace rowan

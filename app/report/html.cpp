#include "report/formats.h"
#include "report/rich_text.h"
#include "report/table_export.h"

namespace rowan {

namespace {
QString lines(const QString &text)
{
    return text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString htmlOf(const Block &block, const PictureAddress &address)
{
    using enum Block::Kind;
    switch (block.kind) {
    case Title:
        return u"<h1>%1</h1>"_s.arg(lines(block.text));
    case Question:
        return u"<h2>%1</h2>"_s.arg(lines(block.text));
    case Text:
        return toHtml(block.filled);
    case Remark:
        return u"<p class=\"remark\">%1</p>"_s.arg(lines(block.text));
    case Warning:
        return u"<p class=\"warning\">%1</p>"_s.arg(lines(Tr::tr("Warning: %1").arg(block.text)));
    case Picture:
        return uR"(<p><img src="%1" alt="%2" width="%3" height="%4"></p>)"_s.arg(
            address(block), block.text.toHtmlEscaped(), QString::number(block.size.width()),
            QString::number(block.size.height()));
    case Rows:
        return u"<div class=\"rows\">%1</div>"_s.arg(htmlTable(block.columns, block.rows, true));
    case Printed:
    case Code:
        break;
    }
    return u"<pre>%1</pre>"_s.arg(block.text.toHtmlEscaped());
}
} // namespace

QString embeddedAddress(const Block &picture)
{
    return u"data:image/png;base64,"_s + QString::fromLatin1(picture.png.toBase64());
}

QString htmlPage(const Blocks &blocks, const PictureAddress &address)
{
    QString page = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
%2</style></head><body>
)"_s.arg(blocks.value(0).text.simplified().toHtmlEscaped(), resourceText(u"report.css"_s));
    for (const Block &block : blocks)
        page += htmlOf(block, address) + u'\n';
    return page + u"</body></html>\n"_s;
}

} // namespace rowan

#include "report/formats.h"
#include "report/rich_text.h"

namespace rowan {

namespace {
QString tableOf(const Block &block)
{
    const auto line = [](const QStringList &cells) {
        return u"| %1 |"_s.arg(
            (cells | std::views::transform(markdownEscaped) | std::ranges::to<QStringList>()).join(u" | "));
    };
    QString rule = u"|"_s;
    for (const Column &column : block.columns)
        rule += column.isNumber() ? u"--:|"_s : u"---|"_s;
    QStringList lines{line(namesOf(block.columns)), rule};
    std::ranges::transform(block.rows, std::back_inserter(lines), line);
    return lines.join(u'\n');
}

QString blockMarkdown(const Block &block, const PictureAddress &address)
{
    using enum Block::Kind;
    const QString text = markdownEscaped(block.text.trimmed());
    switch (block.kind) {
    case Title:
        return u"# "_s + text;
    case Question:
        return u"## "_s + text;
    case Text:
        return toMarkdown(block.filled);
    case Remark:
        return u"*%1*"_s.arg(text);
    case Warning:
        return u"> "_s + Tr::tr("Warning: %1").arg(text);
    case Picture:
        return u"![%1](%2)"_s.arg(text, address(block));
    case Rows:
        return tableOf(block);
    case Printed:
        return fenced(block.text);
    case Code:
        break;
    }
    return fenced(block.text, languageName(block.language));
}
} // namespace

QString markdownOf(const Blocks &blocks, const PictureAddress &address)
{
    QStringList pieces;
    for (const Block &block : blocks)
        pieces << blockMarkdown(block, address);
    return pieces.join(u"\n\n") + u'\n';
}

} // namespace rowan

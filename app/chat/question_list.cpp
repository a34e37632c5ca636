#include "chat/question_list.h"

#include "base/format.h"

#include <QRegularExpression>
#include <QTextStream>

namespace rowan {

namespace {
using Type = QuestionList::Type;

const QRegularExpression &marker()
{
    static const QRegularExpression pattern(
        uR"(^\s*(?:[-*+•]\s+|\(?(?:Q|Question\s*)?\d{1,4}[.):]\s+|\d{1,4}[、．]))"_s);
    return pattern;
}

QStringList linesOf(const QString &text)
{
    static const QRegularExpression lineEnd(u"\\R"_s);
    return text.split(lineEnd);
}

bool endsAsQuestion(const QString &line)
{
    static const QRegularExpression ending(u"[?？؟][\"”)*\\s]*$"_s);
    return line.contains(ending);
}

/// What the model is asked to compute.
QString wordsForValue(Type type)
{
    switch (type) {
    case Type::Number:
        return u"a number"_s;
    case Type::Integer:
        return u"a whole number"_s;
    case Type::String:
        return u"a text"_s;
    case Type::Boolean:
        return u"true or false"_s;
    case Type::Sentence:
    case Type::Png:
        break;
    }
    return {};
}

/// The key that the line declares, if it declares one.
Result<std::optional<QuestionList::Item>> keyIn(const QString &line)
{
    static const QRegularExpression declaration(
        uR"re(^\s*(?:[-*+•]\s*|\d+[.)]\s*)?(?:\*\*)?(?|`([^`]+)`|"([^"]+)"|(\w+))(?:\*\*)?\s*:\s*([\w-]+)(.*)$)re"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QHash<QString, Type> types{
        {u"number"_s, Type::Number}, {u"float"_s, Type::Number},    {u"integer"_s, Type::Integer},
        {u"int"_s, Type::Integer},   {u"string"_s, Type::String},   {u"str"_s, Type::String},
        {u"text"_s, Type::String},   {u"boolean"_s, Type::Boolean}, {u"bool"_s, Type::Boolean},
        {u"base64"_s, Type::Png},    {u"base"_s, Type::Png},        {u"png"_s, Type::Png},
        {u"image"_s, Type::Png}};
    const QRegularExpressionMatch match = declaration.match(line);
    if (match.captured(1).trimmed().isEmpty() || endsAsQuestion(line))
        return std::nullopt;
    const QString type = match.captured(2).toLower().section(u'-', 0, 0);
    const bool quoted = line.contains(u'`' + match.captured(1) + u'`');
    // "Note: text in the notes column…" declares nothing.
    if (types.contains(type) && (quoted || line.contains(marker()) || match.captured(3).trimmed().isEmpty()))
        return QuestionList::Item{match.captured(1), types[type], match.captured(3).trimmed()};
    if (quoted && match.captured(3).trimmed().isEmpty())
        return fail(Tr::tr("The key “%1” has the type “%2”.").arg(match.captured(1), match.captured(2)),
                    Tr::tr("Use one of: %1.").arg(u"number, integer, string, boolean, base64 PNG"_s));
    return std::nullopt;
}

/// In a list with numbers or bullets, other lines introduce it, unless they are questions or carry one on.
QuestionList questionsIn(const QStringList &lines)
{
    const bool marked = !lines.filter(marker()).isEmpty();
    QuestionList list;
    bool open = false;
    for (const QString &line : lines) {
        const QString text = line.simplified();
        const bool heading = text.startsWith(u'#') || text.endsWith(u':');
        const bool indented = line.startsWith(u"  ") || line.startsWith(u'\t');
        const bool isMarked = line.contains(marker());
        if (text.isEmpty()) {
            open = false;
        } else if (open &&
                   (isMarked ? indented && list.items.last().name.endsWith(u':')
                             : indented || (marked && !heading && !endsAsQuestion(list.items.last().name)))) {
            list.items.last().name += u' ' + text;
        } else if (isMarked || (marked ? endsAsQuestion(text) && !heading : !heading)) {
            list.items.append({QString(line).remove(marker()).simplified()});
            open = true;
        } else {
            list.context += line + u'\n';
            open = false;
        }
    }
    return list;
}
} // namespace

Result<QuestionList> QuestionList::parse(const QString &text)
{
    const QStringList lines = linesOf(text);
    QuestionList list{{}, text};
    for (const QString &line : lines) {
        if (const auto key = TRY(keyIn(line)))
            list.items << *key;
    }
    if (list.items.isEmpty())
        list = questionsIn(lines);
    list.context = list.context.trimmed();
    QSet<QString> seen;
    list.items.removeIf([&seen](const Item &item) {
        const qsizetype before = seen.size();
        seen << item.name;
        return item.name.isEmpty() || seen.size() == before;
    });
    if (list.items.isEmpty())
        return fail(Tr::tr("The list has no question in it."), Tr::tr("Put one on each line."));
    if (list.items.size() > mostItems)
        return fail(Tr::tr("The list has more than the limit of %1 questions.").arg(formatCount(mostItems)),
                    Tr::tr("Split it."));
    return list;
}

Result<QString> QuestionList::textOf(QIODevice &file)
{
    QTextStream stream(&file);
    QString text = stream.read(mostBytes);
    if (!stream.atEnd())
        return fail(Tr::tr("The list is larger than the limit of %1.").arg(formatBytes(mostBytes)),
                    Tr::tr("Split it."));
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null))
        return fail(Tr::tr("The list is not Unicode text."), Tr::tr("Save it as UTF-8."));
    return text;
}

bool QuestionList::looksLikeOne(const QString &text)
{
    const Result<QuestionList> list = parse(text);
    // Two tabs or more to a line make it pasted cells.
    if (!list || text.count(u'\t') >= list->items.size() * 2)
        return false;
    const auto asks = std::ranges::count_if(list->items, [](const Item &item) {
        return item.type != Type::Sentence || (endsAsQuestion(item.name) && !item.name.contains(u";"));
    });
    const QStringList marked = linesOf(text).filter(marker());
    // A table's first line is a header, even when its cells are questions.
    const bool headed = marked.isEmpty() && list->items.size() > 1 && !endsAsQuestion(list->items[0].name) &&
                        list->items[0].type == Type::Sentence && !list->items[0].name.endsWith(u'.');
    return !headed && !text.contains(u"?\t") && asks > 0 &&
           (asks * 2 > list->items.size() || marked.size() >= 2);
}

QList<Question> QuestionList::questions() const
{
    QList<Question> questions;
    for (const Item &item : items) {
        Question &question =
            questions.emplace_back(Question{.text = item.name, .context = context, .standsAlone = true});
        if (item.type == Type::Sentence)
            continue;
        question.text = (item.name + u' ' + item.description).trimmed();
        question.context +=
            item.type == Type::Png
                ? u"\n\nOf all that, draw only the chart for this key. The program encodes it."_s
                : u"\n\nOf all that, compute only this key, as %1: one row, in a column named %2."_s.arg(
                      wordsForValue(item.type), item.name);
    }
    return questions;
}

} // namespace rowan

#include "tables/data_names.h"

#include "import/cells/moment.h"
#include "tables/personal_data.h"

namespace rowan {

namespace {
/// Its use of capitals and digits, without the letters themselves.
QString styleOfText(const QString &text)
{
    static const QRegularExpression digit(u"\\d"_s);
    QString style = text.isUpper() ? u"AA"_s : (text.isLower() ? u"a"_s : u"A"_s);
    return text.contains(digit) ? style + u'9' : style;
}

bool standsApart(const QString &name, QStringList cells)
{
    if (hasHeaderWord(name) || name.endsWith(u'?') || name.endsWith(u':'))
        return true;
    const auto isAlike = [&name](const QString &cell) {
        return styleOfText(cell) == styleOfText(name) && cell.count(u' ') == name.count(u' ');
    };
    if (!cells.isEmpty() && std::ranges::none_of(cells, isAlike))
        return true;
    // Where the values keep coming back, a record's would too.
    const qsizetype rows = cells.size();
    cells.removeDuplicates();
    return rows >= 10 && cells.size() * 3 <= rows;
}

/// In a rota with a column for each person, one common name gives away what the rare ones are.
bool standsBesideAName(const Column &column, const Table &table)
{
    return !hasHeaderWord(column.name) && std::ranges::any_of(table.columns, [&column](const Column &other) {
        return other.type == column.type && other.name.count(u' ') == column.name.count(u' ') &&
               styleOfText(other.name) == styleOfText(column.name) && isPersonalName(other.name);
    });
}

/// A number or date under a word proves a header. Among texts alone, it must show in the words or their
/// style.
Result<bool> mayBeFirstRecord(const Table &table, const Cancel &cancel)
{
    constexpr qint64 rowsLookedAt = 200;
    // A blank over a number is given a name such as "column3", and proves nothing.
    static const QRegularExpression noName(u"^(column_?\\d+|n/?a|null|none|unknown|[-?.]*)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::any_of(table.columns, [](const Column &column) {
            return column.type != ColumnType::Text && !column.name.contains(noName);
        }))
        return false;
    const Frame head = TRY(readRows(table, 0, rowsLookedAt, cancel));
    int likeHeaders = 0;
    for (int column = 0; column < table.columns.size(); ++column) {
        const QString &name = table.columns[column].name;
        QStringList cells;
        for (const QVariantList &row : head.rows)
            cells << row[column].toString();
        if (cells.contains(name) || isPersonalName(name))
            return true;
        likeHeaders += int(standsApart(name, cells));
    }
    // One such word may be a cell: "Sales Manager".
    return likeHeaders * 2 <= table.columns.size();
}
} // namespace

bool isPersonalName(const QString &name)
{
    static const QRegularExpression contact(uR"(\S@\S+\.\w|^\+?(?:\d[ ().\-]{0,2}){9,}$)"_s);
    return name.contains(contact) || (name.count(u' ') <= 3 && hasCommonName(name) && !hasHeaderWord(name));
}

Result<> markDataNames(Table &table, bool headerIsSure, const Cancel &cancel)
{
    table.headerInDoubt =
        !headerIsSure && table.receipt.headerRows > 0 && TRY(mayBeFirstRecord(table, cancel));
    // April and June are people, but not among the other months.
    const auto isMonth = [](const Column &column) {
        return column.isNumber() && monthNamed(column.name.toStdString()) > 0;
    };
    const bool hasMonths = table.columns.size() > 3 && std::ranges::count_if(table.columns, isMonth) > 3;
    Table others = table;
    if (hasMonths)
        others.columns.removeIf(isMonth);
    for (const Column &column : std::as_const(others.columns)) {
        if (table.headerInDoubt || isPersonalName(column.name) || standsBesideAName(column, others))
            table.columnsNamedByData << column.name;
    }
    table.columnsNamedByData.removeDuplicates();
    return {};
}

} // namespace rowan

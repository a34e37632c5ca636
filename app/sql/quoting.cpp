#include "sql/quoting.h"

#include "base/format.h"

#include <QRegularExpression>

namespace rowan {

QString quoteName(const QString &name)
{
    return u'"' + QString(name).replace(u'"', u"\"\""_s).remove(QChar(0)) + u'"';
}

QString quoteText(const QString &text)
{
    // The engine takes C strings, which end at a NUL.
    const QString quoted = u'\'' + QString(text).replace(u'\'', u"''"_s) + u'\'';
    return text.contains(QChar(0)) ? u'(' + QString(quoted).replace(QChar(0), u"' || chr(0) || '"_s) + u')'
                                   : quoted;
}

QString quoteValue(const QVariant &cell)
{
    QString text = quoteText(exactText(cell));
    switch (cell.typeId()) {
    case QMetaType::UnknownType:
        return u"NULL"_s;
    case QMetaType::Bool:
    case QMetaType::Int:
    case QMetaType::LongLong:
        return exactText(cell);
    case QMetaType::Double:
        return text + u"::DOUBLE"_s;
    case QMetaType::QDate:
        return u"DATE "_s + text;
    case QMetaType::QDateTime:
        return u"TIMESTAMP "_s + text;
    default:
        return text;
    }
}

QString readableName(const QString &name)
{
    static const QRegularExpression plain(u"\\A[\\p{L}_][\\p{L}0-9_]*\\z"_s);
    return plain.match(name).hasMatch() && !isReservedWord(name) ? name : quoteName(name);
}

bool isReservedWord(const QString &word)
{
    static const QStringList words =
        u"all analyse analyze and anti any array as asc asof asymmetric at authorization binary both by case cast "
        "check collate collation column columns concurrently constraint create cross default deferrable desc "
        "describe distinct do else end except false fetch for foreign freeze from full generated glob group "
        "having ilike in initially inner intersect into is isnull join lambda lateral leading left like limit "
        "map natural not notnull null offset on only or order outer overlaps pivot pivot_longer pivot_wider "
        "placing positional primary qualify references returning right select semi show similar some struct "
        "summarize symmetric table tablesample then to trailing true try_cast union unique unpack unpivot "
        "using variadic verbose when where window with"_s.split(u' ');
    static const QSet<QString> set(words.begin(), words.end());
    return set.contains(word.toLower());
}

QString parquetPattern(const QString &path)
{
    static const QRegularExpression wildcard(u"([*?\\[])"_s);
    return QString(path).replace(wildcard, u"[\\1]"_s);
}

QString parquetScan(const QString &path)
{
    return u"read_parquet(%1, hive_partitioning = false)"_s.arg(quoteText(parquetPattern(path)));
}

} // namespace rowan

#include "import/formats/json_keys.h"

#include "tables/data_names.h"
#include "tables/personal_data.h"

namespace rowan {

void JsonKeys::addColumn(const QStringList &path)
{
    qsizetype key = 0;
    for (const QString &name : path) {
        if (!m_keys[key].children.contains(name)) {
            m_keys[key].children[name] = m_keys.size();
            m_keys.append({name, key});
        }
        key = m_keys[key].children[name];
    }
    m_columns << key;
}

void JsonKeys::count(size_t column, qint64 record)
{
    for (qsizetype key = m_columns[qsizetype(column)]; key >= 0 && m_keys[key].lastRecord != record;
         key = m_keys[key].parent) {
        m_keys[key].lastRecord = record;
        ++m_keys[key].records;
    }
}

bool JsonKeys::isMap(const Key &object) const
{
    // Programs name fields in one word, and people's names and codes seldom are.
    static const QRegularExpression fieldName(u"^[_$@]*\\p{Ll}[\\p{L}_-]*\\d{0,2}$"_s);
    qint64 uses = 0;
    qsizetype known = 0;
    qsizetype fieldLike = 0;
    for (const qsizetype child : object.children) {
        const Key &key = m_keys[child];
        if (isPersonalName(key.name))
            return true;
        uses += key.records;
        known += int(hasHeaderWord(key.name));
        fieldLike += int(key.name.contains(fieldName));
    }
    const qsizetype keys = object.children.size();
    if (known * 2 >= keys)
        return false;
    // Fields come back in record after record, and a map's keys do not.
    if (object.records > 1 && uses * 2 <= keys * object.records)
        return true;
    // A record's own keys are often written as headers are, but one record alone proves nothing.
    const bool isRecord = object.parent < 0;
    return fieldLike * 2 < keys && (!isRecord || object.records == 1);
}

QList<int> JsonKeys::columnsNamedByData() const
{
    QList<bool> isData(m_keys.size());
    // A key comes after its parent.
    for (qsizetype index = 0; index < m_keys.size(); ++index) {
        const Key &key = m_keys[index];
        if (!key.children.isEmpty() && (isData[index] || isMap(key))) {
            for (const qsizetype child : key.children)
                isData[child] = true;
        }
    }
    QList<int> columns;
    for (int column = 0; column < m_columns.size(); ++column) {
        if (isData[m_columns[column]])
            columns << column;
    }
    return columns;
}

} // namespace rowan

#pragma once

#include <QHash>
#include <QStringList>

namespace rowan {

/// Tells the keys of JSON objects that are data, as in {"owed": {"Ann": 5}}, from those that name fields.
class JsonKeys
{
public:
    /// A new column, with the keys that lead to it.
    void addColumn(const QStringList &path);
    /// The column has a value in this record.
    void count(size_t column, qint64 record);
    /// The positions of the columns that have a key of data anywhere in their path.
    QList<int> columnsNamedByData() const;

private:
    struct Key
    {
        QString name;
        qsizetype parent = -1;
        QHash<QString, qsizetype> children;
        qint64 records = 0;
        qint64 lastRecord = -1;
    };
    bool isMap(const Key &object) const;

    /// The first stands for the record itself.
    QList<Key> m_keys{Key()};
    QList<qsizetype> m_columns;
};

} // namespace rowan

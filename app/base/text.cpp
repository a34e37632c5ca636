#include "base/text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSet>

namespace rowan {

QString claimName(const QString &wanted, QSet<QString> &taken)
{
    QString name = wanted;
    for (int suffix = 2; taken.contains(name.toLower()); ++suffix)
        name = wanted + u'_' + QString::number(suffix);
    taken.insert(name.toLower());
    return name;
}

QString searchable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar c) { return c.category() == QChar::Mark_NonSpacing || c.isNull(); })
        .toCaseFolded();
}

QString digestOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(24));
}

QString resourceText(const QString &name)
{
    QFile file(u":/"_s + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Missing resource %s", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

} // namespace rowan

#include "llm/keys.h"

#include "base/paths.h"
#include "llm/configuration.h"
#include "platform/keyring.h"

#include <QFile>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTextStream>

namespace rowan {

Variables Variables::ofEnvironment()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    Variables variables;
    for (const QString &name : environment.keys())
        variables.m_values[name] = environment.value(name);
    return variables;
}

Result<Variables> Variables::ofFile(const QString &path)
{
    static const QRegularExpression assignment(
        uR"re(^\s*(?:export\s+)?(\w+)\s*=\s*(?|"([^"]*)"|'([^']*)'|(.*?))(?:(?<=\s)#.*|\s*|\s+#.*)$)re"_s);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Could not open %1: %2.").arg(path, file.errorString()));
    Variables variables;
    for (const QString &line : QTextStream(&file).read(1'000'000).split(u'\n')) {
        if (const QRegularExpressionMatch match = assignment.match(line); match.hasMatch())
            variables.m_values[match.captured(1)] = match.captured(2);
    }
    return variables;
}

Result<QList<Variables>> Variables::usual()
{
    QList<Variables> all{ofEnvironment()};
    if (QFile::exists(usualFile()))
        all.append(TRY(ofFile(usualFile())));
    return all;
}

QString Variables::usualFile()
{
    return paths::settings() + u"/.env"_s;
}

Result<QString> Variables::addressOf(const ServiceFacts &service) const
{
    const QString given = value(service.addressVariable);
    return given.isEmpty() ? service.address : normalizedBaseUrl(given, service.protocol);
}

QStringList Variables::keysIn(const QString &variable) const
{
    constexpr int mostNumbered = 20;
    QStringList keys = splitKeys(value(variable));
    for (int number = 1; number <= mostNumbered; ++number)
        keys += splitKeys(value(variable + u"_%1"_s.arg(number)));
    return keys;
}

QStringList Variables::keysFor(const Catalogue &catalogue, const QString &baseUrl) const
{
    QStringList keys;
    for (const QString &name : catalogue.services()) {
        const ServiceFacts service = catalogue.facts(name);
        if ((service.keyAddress.isEmpty() ? addressOf(service) : service.keyAddress) != baseUrl)
            continue;
        for (const QString &variable : service.keyVariables)
            keys += keysIn(variable);
    }
    return keys;
}

QStringList splitKeys(const QString &text)
{
    static const QRegularExpression between(u"[\\s,;\\x{200B}\\x{FEFF}]+"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    return text.split(between, Qt::SkipEmptyParts);
}

Result<QStringList> keysFor(const Catalogue &catalogue, const Connection &connection)
{
    if (connection.isLocal())
        return QStringList();
    QStringList keys = connection.keys;
    for (const Variables &variables : TRY(Variables::usual()))
        keys += variables.keysFor(catalogue, connection.baseUrl);
    // Asking the keyring can start a daemon or raise a prompt, so it is asked only where it may hold a key.
    if (std::ranges::contains(savedConnections(catalogue), connection.baseUrl, &Connection::baseUrl))
        keys += splitKeys(keyring::find(connection.baseUrl));
    keys.removeDuplicates();
    return keys;
}

} // namespace rowan

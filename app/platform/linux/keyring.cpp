#include "platform/keyring.h"

// GLib has a member called "signals".
#pragma push_macro("signals")
#undef signals
#include <libsecret/secret.h>
#pragma pop_macro("signals")

namespace rowan::keyring {

namespace {
const SecretSchema schema{
    "rowan.ModelKey", SECRET_SCHEMA_NONE, {{"address", SECRET_SCHEMA_ATTRIBUTE_STRING}}};
} // namespace

QString find(const QString &address)
{
    gchar *secret = secret_password_lookup_sync(&schema, nullptr, nullptr, "address",
                                                address.toUtf8().constData(), nullptr);
    const QString key = QString::fromUtf8(secret);
    secret_password_free(secret);
    return key;
}

Result<> save(const QString &address, const QString &key)
{
    GError *error = nullptr;
    const QByteArray filedUnder = address.toUtf8();
    if (key.isEmpty()) {
        secret_password_clear_sync(&schema, nullptr, &error, "address", filedUnder.constData(), nullptr);
    } else {
        secret_password_store_sync(&schema, SECRET_COLLECTION_DEFAULT, ("Rowan: " + filedUnder).constData(),
                                   key.toUtf8().constData(), nullptr, &error, "address",
                                   filedUnder.constData(), nullptr);
    }
    if (!error)
        return {};
    const QString reason = QString::fromUtf8(error->message);
    g_error_free(error);
    return fail(Tr::tr("The system keyring is not available (%1).").arg(reason));
}

} // namespace rowan::keyring

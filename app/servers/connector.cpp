#include "servers/connector.h"

namespace rowan {

const Connector *connectorFor(const QString &location)
{
    for (const Connector *connector : connectors()) {
        if (location.startsWith(connector->addressForm().section(u':', 0, 0) + u"://"_s, Qt::CaseInsensitive))
            return connector;
    }
    return nullptr;
}

} // namespace rowan

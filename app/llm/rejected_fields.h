#pragma once

#include "llm/connection.h"
#include "net/http.h"

namespace rowan {

/// The optional request fields that a model has turned down, remembered for as long as Rowan runs.
class RejectedFields
{
public:
    explicit RejectedFields(const Connection &connection)
        : m_model(connection.baseUrl + u' ' + connection.model)
    {
    }

    Json without(Json body) const;
    /// Whether the reply blames a field of `body` that can be left out.
    bool learnFrom(const HttpReply &reply, const Json &body) const;

    /// After an empty reply, leaves out the next field that is known to cause one, so that a further try
    /// differs.
    void learnFromSilence(const Json &body) const;

private:
    QString m_model;
};

} // namespace rowan

#include "agent/briefing.h"

#include "agent/small_model.h"
#include "sandbox/python_environment.h"

#include <QNetworkAccessManager>

namespace rowan {

StepOptions stepOptionsFor(const Request &request)
{
    const AnalystOptions &options = request.options;
    const bool isSmall = small::isSmallModel(options.connection.model);
    const bool wanted =
        !isSmall || options.language == LanguagePreference::Python || small::callsForPython(request.question);
    return {.python = wanted && options.language != LanguagePreference::Sql && python::available(),
            .small = isSmall};
}

Disclosure disclosureFor(const Request &request, const Tables &tables, const StepOptions &options)
{
    return {request.options.connection.sharing, tables,
            options.small ? std::optional(options.python ? Language::Python : Language::Sql) : std::nullopt,
            request.question};
}

Result<> briefAhead(const Request &request, const Cancel &cancel)
{
    const StepOptions options = stepOptionsFor(request);
    QNetworkAccessManager network;
    const Provider provider = TRY(Provider::open(request.options.connection, network, cancel));
    Conversation conversation(request, options);
    TRY(conversation.begin(disclosureFor(request, withoutHidden(request.early), options), cancel));
    provider.complete({conversation.messages(), stepSchema(options), 1}, {}, cancel);
    return {};
}

} // namespace rowan

#pragma once

#include "base/text.h"

namespace rowan {

// The names in models.json that code treats specially.

namespace protocolName {
inline const QString openAi = u"openai"_s;
inline const QString anthropic = u"anthropic"_s;
inline const QString gemini = u"gemini"_s;
inline const QString ollama = u"ollama"_s;
} // namespace protocolName

namespace serviceName {
inline const QString local = u"local"_s;
inline const QString openAi = u"openai"_s;
} // namespace serviceName

} // namespace rowan

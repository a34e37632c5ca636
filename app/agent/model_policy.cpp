#include "agent/model_policy.h"

#include "agent/small_model.h"
#include "sandbox/python_environment.h"

namespace rowan {

namespace {
bool mayUsePython(const Request &request)
{
    return request.options.language != LanguagePreference::Sql && python::available();
}

class CapablePolicy : public ModelPolicy
{
public:
    explicit CapablePolicy(const Request &request) : m_request(request), m_python(mayUsePython(request)) {}

    StepOptions stepOptions() const override { return {.python = m_python}; }
    int replyTokens() const override { return 4000; }
    bool warmsPython() const override { return m_python; }

    QString instructions() const override
    {
        QString text = resourceText(u"prompts/system.md"_s);
        if (m_python) {
            text += resourceText(u"prompts/python.md"_s);
            text += m_request.options.language == LanguagePreference::Python
                        ? u"The user prefers Python to SQL.\n"_s
                        : u"Use SQL unless you need a statistical test, a model or an unusual plot.\n"_s;
        }
        return text;
    }

    Disclosure disclosure(const Tables &tables) const override
    {
        return {m_request.options.connection.sharing, tables, std::nullopt, m_request.question.text};
    }

private:
    const Request &m_request;
    bool m_python;
};

/// It gets one language, worked examples, and only the fields of a plain answer.
class SmallPolicy : public ModelPolicy
{
public:
    explicit SmallPolicy(const Request &request)
        : m_request(request),
          m_python(mayUsePython(request) && (request.options.language == LanguagePreference::Python ||
                                             small::callsForPython(request.question.text)))
    {
    }

    StepOptions stepOptions() const override { return {.python = m_python, .small = true}; }
    int replyTokens() const override { return 700; }
    // It would take a core from a model on this computer.
    bool warmsPython() const override { return false; }
    QString instructions() const override
    {
        return resourceText(m_python ? u"prompts/small-python.md"_s : u"prompts/small.md"_s);
    }

    Disclosure disclosure(const Tables &tables) const override
    {
        return {m_request.options.connection.sharing, tables, m_python ? Language::Python : Language::Sql,
                m_request.question.text};
    }

    void mend(Step &step, const Tables &tables) const override
    {
        step.parts[0].code = small::mended(step.parts[0], tables);
    }

    // With nothing to go on, it only repeats its step.
    bool gainsFromReview(const Attempt &attempt) const override { return !attempt.findings.isEmpty(); }

    // Shown its error, it tends to send the same code again. The other language is a fresh start.
    bool changesTack(int failedRuns) override
    {
        if (failedRuns < 2 || m_changedLanguage ||
            m_request.options.language != LanguagePreference::Automatic || !python::available())
            return false;
        m_changedLanguage = true;
        m_python = !m_python;
        return true;
    }

private:
    const Request &m_request;
    bool m_python;
    bool m_changedLanguage = false;
};
} // namespace

std::unique_ptr<ModelPolicy> ModelPolicy::of(const Request &request)
{
    if (small::isSmallModel(request.options.connection.model))
        return std::make_unique<SmallPolicy>(request);
    return std::make_unique<CapablePolicy>(request);
}

} // namespace rowan

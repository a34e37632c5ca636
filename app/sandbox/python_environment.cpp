#include "sandbox/python_environment.h"

#include "platform/confinement.h"

namespace rowan::python {

QString environment()
{
    return environmentFolder(u"python"_s);
}

Result<> available()
{
    TRY(confinementAvailable());
    if (environment().isEmpty())
        return fail(Tr::tr("Python is not installed for Rowan yet."),
                    Tr::tr("Choose Model > Install Python in the window."), Error::Kind::NeedsPython);
    return {};
}

Result<> install(const InstallProgress &progress, const Cancel &cancel)
{
    return installEnvironment(u"python"_s, u"Python"_s, progress, cancel);
}

} // namespace rowan::python

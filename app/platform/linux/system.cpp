#include "platform/system.h"

#include <QFile>

#include <cerrno>
#include <cwchar>
#include <unistd.h>

namespace rowan {

bool hasDisplay()
{
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

qsizetype terminalWidthOf(const QString &text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x100; }))
        return text.size();
    const std::wstring wide = text.toStdWString();
    const int width = ::wcswidth(wide.c_str(), wide.size());
    return width < 0 ? text.size() : width;
}

QStringList systemRuntimePaths()
{
    return {u"/usr/lib"_s, u"/usr/lib64"_s,       u"/lib"_s,
            u"/lib64"_s,   u"/etc/ld.so.cache"_s, u"/usr/share/fonts"_s};
}

QString programIn(const QString &environment, const QString &name)
{
    return environment + u"/bin/"_s + name;
}

QStringList shellCommand(const QString &script, const QStringList &arguments)
{
    // The word after the script is what it sees as its own name.
    return QStringList{u"/bin/sh"_s, u"-c"_s, script, u"rowan"_s} + arguments;
}

QString replaceProcess(const QStringList &command)
{
    QByteArrayList words;
    std::vector<char *> arguments;
    for (const QString &word : command)
        arguments.push_back(words.emplace_back(QFile::encodeName(word)).data());
    arguments.push_back(nullptr);
    ::execv(arguments.front(), arguments.data());
    return qt_error_string(errno);
}

} // namespace rowan

#include "base/jobs.h"
#include "base/log.h"
#include "base/translations.h"
#include "cli/cli.h"
#include "engine/engine.h"
#include "llm/local/server.h"
#include "net/network_settings.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "platform/system.h"
#include "store/store.h"
#include "ui/charts/widget_renderer.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>

using namespace rowan;

namespace {
void startUp()
{
    QCoreApplication::setApplicationName(u"Rowan"_s);
    QCoreApplication::setApplicationVersion(u"" ROWAN_VERSION ""_s);
    allowManyOpenFiles();
    useProxySettings();
    // The engine takes some 30 ms to open, which can pass while everything else starts.
    Jobs::sharedPool()->start([] {
        succeeded(engine::database(), "opening the engine ahead of need");
        Folder::sweep();
    });
}

int finish(int code)
{
    Jobs::sharedPool()->waitForDone();
    local::stop();
    awaitStoreWrites();
    engine::close();
    return code;
}

int runCommand(int &argc, char **argv, const QElapsedTimer &started)
{
    // Only charts need the widget libraries, and those need no display.
    const bool draws = std::ranges::any_of(std::span(argv, size_t(argc)), [](QByteArrayView argument) {
        return argument.startsWith("--chart") || argument.startsWith("--questions") || argument == "export";
    });
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QStringList arguments;
    for (const char *argument : std::span(argv, size_t(argc)))
        arguments << QString::fromLocal8Bit(argument);
    // Qt must not take a question such as "-style" for one of its own options.
    argc = 1;
    const std::unique_ptr<QCoreApplication> application(draws ? new QApplication(argc, argv)
                                                              : new QCoreApplication(argc, argv));
    const bool forPrograms = std::ranges::any_of(arguments, [](const QString &argument) {
        return argument == u"--json" || argument.startsWith(u"--questions");
    });
    if (forPrograms)
        installNeutralLanguage();
    else
        installTranslations();
    startUp();
    return finish(cli::run(arguments, WidgetRenderer(), started));
}

/// Returns whether the window closed only to open again in another language.
bool showWindow(const QStringList &files)
{
    MainWindow window;
    bool reopens = false;
    QObject::connect(&window, &MainWindow::languageChanged, &window, [&] { reopens = window.close(); });
    window.show();
    if (files.isEmpty())
        window.resume();
    else
        window.open(files);
    QApplication::exec();
    return reopens;
}
} // namespace

int main(int argc, char **argv)
{
    QElapsedTimer started;
    started.start();
    if (argc > 1 && cli::isCommand(argv[1]))
        return runCommand(argc, argv, started);
    if (!hasDisplay()) {
        const QCoreApplication application(argc, argv);
        installTranslations();
        return cli::explainMissingDisplay();
    }

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(u"org.rowan.Rowan"_s);
    installTranslations();
    startUp();
    theme::install();
    for (QStringList files = QApplication::arguments().mid(1); showWindow(files); files.clear()) {
        Jobs::sharedPool()->waitForDone();
        awaitStoreWrites();
        installTranslations();
    }
    return finish(0);
}

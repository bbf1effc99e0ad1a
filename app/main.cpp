#include "app/output.h"
#include "core/files/file_kind.h"
#include "core/files/keeping.h"
#include "core/system/system.h"
#include "ui/window/main_window.h"
#include "ui/window/screen_fit.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace galloper {
namespace {

struct Subcommand {
    const char* name;
    void (*run)(Call&);
    const char* purpose;
    bool paints = false;
};

constexpr std::array subcommands{
    Subcommand{"rules", listRules,
               QT_TRANSLATE_NOOP("Cli", "List the built-in rule sets, or print one as a rules file.")},
    Subcommand{"scenarios", listScenarios,
               QT_TRANSLATE_NOOP("Cli", "List the built-in scenarios, or print one as a file.")},
    Subcommand{"play", play, QT_TRANSLATE_NOOP("Cli", "Deal some turns.")},
    Subcommand{"replay", replayCards,
               QT_TRANSLATE_NOOP("Cli", "Run cards that were turned on a real table.")},
    Subcommand{"report", report, QT_TRANSLATE_NOOP("Cli", "Print the summary of a battle or campaign."),
               true},
    Subcommand{"odds", odds, QT_TRANSLATE_NOOP("Cli", "Give one turn's odds, exact where they can be.")},
    Subcommand{"simulate", simulateTurns,
               QT_TRANSLATE_NOOP("Cli", "Estimate one turn's odds by playing many.")},
    Subcommand{"roster", roster, QT_TRANSLATE_NOOP("Cli", "Show how an army list is read.")},
    Subcommand{"cards", cards, QT_TRANSLATE_NOOP("Cli", "Write a deck as a PDF, to print and cut."), true},
    Subcommand{"countdown", countdown,
               QT_TRANSLATE_NOOP("Cli", "Draw event sticks for who attacks, or give the odds.")},
    Subcommand{"combat", combat, QT_TRANSLATE_NOOP("Cli", "Give the exact odds of a campaign's combat.")},
    Subcommand{"campaign", playCampaigns,
               QT_TRANSLATE_NOOP("Cli", "Have the computer play campaigns against itself.")},
};

template <class Work>
Exit guarded(const QString& name, Work work) {
    try {
        work();
        return Exit::Done;
    } catch (const FileError& error) {
        complain(error.message());
        return Exit::BadInput;
    } catch (const WrongCall& wrong) {
        complain(Cli::tr("%1 See '%2 --help'.").arg(wrong.message, name));
        return Exit::WrongCall;
    }
}

Exit runSubcommand(const Subcommand& command, int& argc, char** argv) {
    // Laying out a page needs fonts, but no display.
    if (command.paints)
        host::prepareToPaintUnseen();
    const auto application = command.paints ? std::make_unique<QGuiApplication>(argc, argv)
                                            : std::make_unique<QCoreApplication>(argc, argv);
    if (command.paints)
        theme::addBundledFonts();
    // What a script reads is the same in every language.
    const QStringList words = QCoreApplication::arguments();
    installTranslations(words.contains("--json") || words.contains("--csv") ? "en" : QString());
    const QString name = "galloper " + QLatin1String(command.name);
    Call call(QStringList{name} + QCoreApplication::arguments().mid(2));
    call.setApplicationDescription(Cli::tr(command.purpose));
    const FileNews news(complain);
    return guarded(name, [&] { command.run(call); });
}

/// The file to open, which is empty for the last one; or nothing if the call has already been answered.
std::optional<QString> readWindowCall() {
    QList<QStringList> rows;
    for (const Subcommand& command : subcommands)
        rows << QStringList{"  galloper " + QLatin1String(command.name), Cli::tr(command.purpose)};
    Call call(QStringList{"galloper"} + QCoreApplication::arguments().mid(1));
    call.setApplicationDescription(
        Cli::tr("A card table for miniature wargamers. These need no display, and each has --help:") + u'\n' +
        tableText(rows, Qt::AlignLeft).chopped(1));
    call.addPositionalArgument(
        "FILE", Cli::tr("A battle, or any other file of Galloper's. With none, the last game opens."),
        "[FILE]");
    call.addOption({"version", Cli::tr("Show the version.")});
    const QString first = QCoreApplication::arguments().value(1);
    if (!first.isEmpty() && first.front().isLetter() && !first.contains(u'.') && !first.contains(u'/') &&
        !first.contains(u'\\') && !QFileInfo::exists(first))
        throw WrongCall(Cli::tr("'%1' is neither a subcommand nor a file.").arg(first));
    if (!call.read(0, 1))
        return std::nullopt;
    if (call.isSet("version")) {
        printLine("Galloper " GALLOPER_VERSION);
        return std::nullopt;
    }
    return call.word(0);
}

/// macOS sends a file that is double-clicked as an event, and not as an argument.
class WindowApplication : public QApplication {
public:
    using QApplication::QApplication;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FileOpen)
            for (QWidget* widget : topLevelWidgets())
                if (auto* window = qobject_cast<MainWindow*>(widget))
                    window->openFile(static_cast<QFileOpenEvent*>(event)->file());
        return QApplication::event(event);
    }
};

/// Returns whether it is to be shown again, in another language.
bool showWindow(const QString& file) {
    installTranslations(Library(Library::usualFolder()).language());
    MainWindow window(Library::usualFolder(), file);
    window.show();
    QApplication::exec();
    return window.wantsReopening();
}

/// Qt takes its scale from the environment as it starts, and only then can the screen be measured.
std::unique_ptr<QCoreApplication> applicationThatFits(int& argc, char** argv) {
    auto application = std::make_unique<WindowApplication>(argc, argv);
    const QScreen* screen = QGuiApplication::primaryScreen();
    const qreal scale = screen ? scaleToFit(screen->availableSize(), screen->devicePixelRatio()) : 1;
    if (scale > 0.99)
        return application;
    application.reset();
    const qreal before =
        qEnvironmentVariableIsSet("QT_SCALE_FACTOR") ? qgetenv("QT_SCALE_FACTOR").toDouble() : 1;
    qputenv("QT_SCALE_FACTOR", QByteArray::number(before * scale));
    return std::make_unique<WindowApplication>(argc, argv);
}

Exit runWindow(int& argc, char** argv) {
    QCoreApplication::setOrganizationName("Galloper");
    QCoreApplication::setApplicationName("Galloper");
    QCoreApplication::setApplicationVersion(GALLOPER_VERSION);
    const bool display = host::hasDisplay();
    const auto application =
        display ? applicationThatFits(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    installTranslations();
    return guarded("galloper", [&] {
        const std::optional<QString> file = readWindowCall();
        if (!file)
            return;
        if (!display && !file->isEmpty())
            checkFile(*file);
        if (!display)
            throw WrongCall(Cli::tr("There is no display to open the window on."));
        theme::addBundledFonts();
        QGuiApplication::setDesktopFileName("galloper");
        for (QString path = *file; showWindow(path);)
            path.clear();
    });
}

} // namespace
} // namespace galloper

int main(int argc, char** argv) {
    using namespace galloper;
    host::prepareStandardStreams();
    const std::string_view first = argc > 1 ? argv[1] : "";
    const auto* command = std::ranges::find(subcommands, first, &Subcommand::name);
    return static_cast<int>(command == subcommands.end() ? runWindow(argc, argv)
                                                         : runSubcommand(*command, argc, argv));
}

#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/output/report.h"
#include "app/media/fonts.h"
#include "app/platform/process.h"
#include "app/storage/stop_signals.h"
#include "app/view/display.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <array>
#include <span>

namespace bw::cli {
namespace {

struct Command {
    const char* name;
    const char* help;
    Run (*declare)(CLI::App&);
    bool drawsImages = false;
};

constexpr std::array commands{
    Command{"new", "Make a small playable project, or a copy of a sample", declareNew},
    Command{"import", "Make a project from an RPG Maker MV or MZ game, or bring in its changes", declareImport, true},
    Command{"write-back", "Write a project's edits into the RPG Maker game that it is from", declareWriteBack, true},
    Command{"check", "List errors and warnings", declareCheck, true},
    Command{"export", "Write a .battlepack, or a web page or a game that plays it", declareExport, true},
    Command{"play", "Play one battle, and print its log", declarePlay},
    Command{"simulate", "Play many battles, and print how they ended", declareSimulate},
    Command{"balance", "Play every troop against its goals", declareBalance},
    Command{"tune", "Find the value of a number that gives a win rate, a length or life left", declareTune},
    Command{"diff", "List what changed between two versions, and what that did to the fights", declareDiff},
    Command{"stats", "Print the heroes' final stats", declareStats},
    Command{"damage", "Work out one hit without luck", declareDamage},
    Command{"dump", "Write a project as a folder of text files, for git", declareDump},
    Command{"load", "Make a project from such a folder", declareLoad},
    Command{"csv", "Export one kind of record as a sheet, or import one", declareCsv},
    Command{"strings", "Export the game's texts for a translator, or import their translations", declareStrings},
    Command{"reference", "Print every record, field, step and trait as Markdown", declareReference},
};

Exit misuse(const std::string& message, const std::string& command = {})
{
    printLine("error: " + message, stderr);
    printLine("For help, run: battlewright " + (command.empty() ? "" : command + " ") + "--help", stderr);
    return Exit::Usage;
}

Exit execute(const Command& command, const Run& run, char** argv)
{
    // Reading a font needs a QGuiApplication, but not a display.
    int argc = 1;
    std::optional<QGuiApplication> fonts;
    if (command.drawsImages) {
        // Only on Linux does the offscreen platform see the computer's fonts.
        if (!view::alwaysHasDisplay)
            qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt's complaints about the desktop or an image are noise beside the command's own report.
        QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
        view::useSameFontEngine();
        fonts.emplace(argc, argv);
        media::loadDefaultFont();
        platform::useDecimalPoint();
    }
    const Exit exit = run();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail({.message = "The output could not be written."});
    platform::stopIfRequested();
    return exit;
}

// Qt 6 assumes that file names are UTF-8. Given another encoding, it would read or write the wrong file.
std::optional<Exit> refuseOtherEncodings(int argc, char** argv)
{
    for (const char* argument : std::span(argv, argc).subspan(1)) {
        if (const QString decoded = QString::fromUtf8(argument); decoded.toUtf8() != argument)
            return misuse("“" + decoded.toStdString() + "” is not in UTF-8. Rename the file, or use a UTF-8 terminal.");
    }
    return std::nullopt;
}

// A bare word that is not a file was meant as a command.
std::optional<Exit> refuseUnknownCommand(const std::string& word)
{
    if (word.empty() || word.find_first_of("./\\") != std::string::npos
        || QFileInfo::exists(QString::fromStdString(word)))
        return std::nullopt;
    std::vector<std::string> names(commands.size());
    std::transform(commands.begin(), commands.end(), names.begin(),
                   [](const Command& command) { return command.name; });
    return misuse("“" + word + "” is neither a command nor a file." + schema::suggestion(word, names));
}

} // namespace

int runCommandLine(int argc, char** argv, const std::function<int(const QString& projectPath)>& openEditor)
{
    platform::setUpConsole();
    platform::reportFileSizeLimitAsError();
    storage::cleanUpOnStop();
    if (const std::optional<Exit> refused = refuseOtherEncodings(argc, argv))
        return static_cast<int>(*refused);
    CLI::App app("Battlewright, a visual editor for role-playing battles. With no command, it opens the editor.",
                 "battlewright");
    app.set_version_flag("--version", "Battlewright " BATTLEWRIGHT_VERSION);
    app.require_subcommand(0, 1);
    std::string project;
    app.add_option("PROJECT", project, "A .battle file to open in the editor");
    std::vector<Run> runs;
    runs.reserve(commands.size());
    for (const Command& command : commands)
        runs.push_back(command.declare(*app.add_subcommand(command.name, command.help)));

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> given = app.get_subcommands();
        if (!given.empty())
            return static_cast<int>(misuse(error.what(), given.front()->get_name()));
        const std::optional<Exit> unknown = refuseUnknownCommand(argv[1][0] == '-' ? "" : argv[1]);
        return static_cast<int>(unknown ? *unknown : misuse(error.what()));
    }

    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (app.got_subcommand(commands[index].name))
            return static_cast<int>(project.empty() ? execute(commands[index], runs[index], argv)
                                                    : misuse("The command comes first.", commands[index].name));
    }
    if (const std::optional<Exit> refused = refuseUnknownCommand(project))
        return static_cast<int>(*refused);
    if (!view::hasDisplay())
        return static_cast<int>(fail({.message = "The editor needs a display. The commands do not: see --help."}));
    return openEditor(QString::fromStdString(project));
}

} // namespace bw::cli

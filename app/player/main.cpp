#include "app/platform/process.h"
#include "app/player/window/player_window.h"
#include "app/view/display.h"
#include "engine/battle/compile.h"
#include "engine/content/languages/tags.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QStandardPaths>

#include <charconv>

namespace {

using namespace bw;

constexpr int exitFault = 1;
constexpr int exitUsage = 2;

// For where nobody would see the error output.
void showInWindow(const std::string& message)
{
    int argc = 1;
    std::string name = "battlewright-player";
    char* argv = name.data();
    std::optional<QApplication> application;
    if (!QCoreApplication::instance())
        application.emplace(argc, &argv);
    QMessageBox box(QMessageBox::Critical, "The game cannot start", QString::fromStdString(message));
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int fail(const std::string& message, int status = exitFault)
{
    if (!platform::hasErrorOutput())
        showInWindow(message);
    std::cerr << "error: " << message << '\n';
    if (status == exitUsage)
        std::cerr << "For help, run: battlewright-player --help\n";
    return status;
}

// An exported game is the player under the game's name, beside a pack of that name.
QFileInfo packBesideProgram(char** argv)
{
    int argc = 1;
    const QCoreApplication application(argc, argv);
    QString program = QCoreApplication::applicationFilePath();
    if (program.endsWith(u".exe", Qt::CaseInsensitive))
        program.chop(4);
    return QFileInfo(program + ".battlepack");
}

std::optional<std::uint64_t> seedFrom(const std::string& text)
{
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(seed) : std::nullopt;
}

schema::Problems errorsInPlaying(const content::Content& content, const std::string& troop, const std::string& routeKey)
{
    if (!routeKey.empty()) {
        const auto preparedRoute = route::prepare(content, {routeKey});
        return preparedRoute ? route::troopErrors(**preparedRoute) : preparedRoute.error();
    }
    const auto rules = battle::compile(content, {.troop = troop});
    return rules || troop.empty() ? schema::Problems() : rules.error();
}

schema::Problems errorsInWatching(const content::Content& content, const playthrough::AnyReplay& replay)
{
    if (const auto* fight = std::get_if<playthrough::Replay>(&replay)) {
        const auto rules = battle::compile(content, fight->setup);
        return rules ? schema::Problems() : rules.error();
    }
    const auto preparedRoute = route::prepare(content, std::get<playthrough::RouteReplay>(replay).setup);
    return preparedRoute ? schema::Problems() : preparedRoute.error();
}

int play(const std::string& path, std::string troop, const std::string& routeKey, const std::string& replayPath,
         const std::string& language, std::optional<std::uint64_t> seed, char** argv)
{
    schema::Result<pack::Pack> pack = pack::openPack(path);
    if (!pack)
        return fail(schema::toText(pack.error()));
    const auto& troops = pack->content.records(content::Kind::Troop);
    if (troops.empty())
        return fail("“" + path + "” has no troop to fight. Add one in the editor, and export again.");
    if (troop.empty() && troops.size() == 1 && pack->content.records(content::Kind::Route).empty())
        troop = troops.front()->key;
    std::optional<playthrough::AnyReplay> replay;
    if (!replayPath.empty()) {
        auto read = player::readReplay(QString::fromStdString(replayPath));
        if (!read)
            return fail(read.error().message);
        replay = std::move(*read);
    }
    // Checked before the window is made, so that a mistake is reported even where there is no display.
    const schema::Problems errors =
        replay ? errorsInWatching(pack->content, *replay) : errorsInPlaying(pack->content, troop, routeKey);
    if (!errors.empty()) {
        std::string all;
        for (const schema::Problem& error : errors)
            all += (all.empty() ? "" : "\nerror: ") + path + ": " + schema::toText(error);
        return fail(all);
    }
    if (!language.empty() && content::bestLanguage(pack->content, language).empty())
        return fail("“" + path + "” has no language “" + language + "”.");
    if (!view::hasDisplay())
        return fail("There is no display to open a window on. “battlewright play” plays a battle as text.");

    int argc = 1;
    const QApplication application(argc, argv);
    platform::useDecimalPoint();
    player::Player player(std::move(*pack), seed,
                          QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                              + "/Battlewright/Saves");
    if (!language.empty())
        player.setLanguage(language);
    if (replay)
        player.watch(*replay);
    else if (!routeKey.empty())
        player.carryOn(routeKey);
    else if (troop.empty())
        player.offerTroops();
    else
        player.fight(troop);
    const player::PlayerWindow window(player);
    return window.window() ? QGuiApplication::exec() : fail("The window could not be opened.");
}

} // namespace

int main(int argc, char** argv)
try {
    platform::setUpConsole();
    view::useSameFontEngine();
    std::string path;
    std::string troop;
    std::string routeKey;
    std::string replayPath;
    std::string seedText;
    std::string language;
    CLI::App command("Plays a battle pack in a window.", "battlewright-player");
    command.add_option("PACK", path,
                       "A .battlepack, as the editor exports it. Without it, the one of this program's name beside it");
    command.add_option("--troop", troop, "The troop to fight. Without it, the pack's routes and troops are listed")
        ->type_name("KEY");
    command.add_option("--route", routeKey, "The route to walk")->type_name("KEY")->excludes("--troop");
    const CLI::Option* seedOption =
        command.add_option("--seed", seedText, "Fixes the luck. Without it, every battle has its own")->type_name("N");
    command.add_option("--replay", replayPath, "A replay of a battle or of a route, to watch")
        ->type_name("FILE")
        ->excludes("--troop", "--route", "--seed");
    command
        .add_option("--language", language,
                    "One of the pack's, such as pl. Without it, the one last chosen, or the system's")
        ->type_name("CODE");
    command.set_version_flag("--version", "battlewright-player " BATTLEWRIGHT_VERSION);
    command.footer(
        "Arrows walk and choose, Enter or Space confirms, Esc or Backspace goes back, I inspects\n"
        "or opens the party screen, and R runs away. The mouse and a gamepad play too. O opens the options,\n"
        "F11 fills the screen, Ctrl+S saves a replay, and Ctrl+O opens one.");
    try {
        command.parse(argc, argv);
    } catch (const CLI::Success& shown) {
        return command.exit(shown);
    } catch (const CLI::ParseError& error) {
        return fail(error.what(), exitUsage);
    }
    if (path.empty()) {
        const QFileInfo own = packBesideProgram(argv);
        if (!own.exists())
            return fail("The game's file “" + own.fileName().toStdString()
                            + "” is missing. Put it in the same folder as this program, or name another as PACK.",
                        exitUsage);
        path = own.filePath().toStdString();
    }
    const std::optional<std::uint64_t> seed = seedFrom(seedText);
    if (*seedOption && !seed)
        return fail("--seed takes a whole number from 0 up, not “" + seedText + "”.", exitUsage);
    return play(path, troop, routeKey, replayPath, language, seed, argv);
} catch (const std::exception& error) {
    return fail(error.what());
}

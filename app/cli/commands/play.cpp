#include "app/cli/command.h"
#include "app/cli/commands/play_route.h"
#include "app/cli/output/battle_log.h"
#include "app/cli/output/report.h"
#include "app/cli/setup_options.h"
#include "app/cli/typed_choice.h"
#include "app/exchange/replay_files.h"
#include "engine/battle/compile.h"
#include "engine/playthrough/playthrough.h"
#include "engine/wording/refusals.h"

#include <fmt/format.h>

namespace bw::cli {
namespace {

constexpr int framesAtOnce = 1 << 20;

struct PlayOptions : SetupOptions {
    std::vector<std::string> choices;
    std::string recordPath;
    std::string replayPath;
    bool json = false;
};

void warn(const std::string& message)
{
    printProblems({}, {{.message = message, .severity = schema::Severity::Warning}});
}

schema::Result<void> playToTheEnd(playthrough::Playthrough& play, const PlayOptions& options)
{
    const battle::Battle& battle = play.battle();
    BattleLog log(play, options.json);
    bots::BotPlayer player(options.bot);
    std::size_t chosen = 0;
    bool replaying = !options.replayPath.empty();
    for (battle::Awaiting awaiting = battle::Awaiting::Time; awaiting != battle::Awaiting::Nothing;) {
        awaiting = play.advance(framesAtOnce);
        log.catchUp();
        if (awaiting != battle::Awaiting::Command && awaiting != battle::Awaiting::Answer)
            continue;
        if (play.refusedInput())
            return schema::failure(fmt::format("{}: The replay stops on turn {}: {}.", options.replayPath,
                                               battle.turn(), wording::refusedInputText(battle, *play.refusedInput())));
        // In active time, a tweak may have been made while this menu stood open.
        if (awaiting == battle::Awaiting::Command && battle.rules().activeTime && play.waiting().empty()
            && play.tweaksWait())
            continue;
        if (!play.waiting().empty())
            return schema::failure(
                fmt::format("{}: The replay stops on turn {}: it has no input for {}, and its next is for “{}”.",
                            options.replayPath, battle.turn(),
                            awaiting == battle::Awaiting::Answer ? "the question" : battle.handle(battle.deciding()),
                            play.waiting().front().hero));
        if (std::exchange(replaying, false))
            warn(fmt::format("{}: Its choices run out on turn {}, and a bot makes the rest.", options.replayPath,
                             battle.turn()));

        const bool typed = awaiting == battle::Awaiting::Command && chosen < options.choices.size();
        const auto choice = typed ? typedChoice(battle, options.choices[chosen++]) : player.choose(battle);
        if (!choice)
            return schema::failure(fmt::format("--choose {}: {}", options.choices[chosen - 1], choice.error().message));
        if (const battle::Refusal refusal = play.submit(*choice))
            return schema::failure("The bot's choice was refused: " + wording::refusalText(battle, *choice, refusal));
    }
    if (!options.json)
        log.printBattlers();
    if (chosen < options.choices.size())
        warn(fmt::format("The battle ended with {} of --choose unused.",
                         counted(options.choices.size() - chosen, "choice")));
    return {};
}

Exit playRoute(const playthrough::RouteReplay& replay, const PlayOptions& options)
{
    const std::optional<content::Content> content = options.source.load();
    if (!content)
        return Exit::Fault;
    const auto preparedRoute = route::prepare(*content, replay.setup);
    if (!preparedRoute)
        return fail(options.source.path, preparedRoute.error());
    bool sound = goesAsRecorded(replay, *preparedRoute);
    if (!sound)
        fail({.message = fmt::format("“{}” was recorded against other content than “{}”, and the journey differs.",
                                     options.replayPath, options.source.path)});
    playthrough::RoutePlaythrough walked(*preparedRoute, replay.seed);
    auto played = walkReplay(walked, replay, options.replayPath, options.json, [&](playthrough::Playthrough& fight) {
        auto fought = playToTheEnd(fight, options);
        printProblems(options.source.path, fight.battle().faults());
        sound = sound && fight.battle().faults().empty();
        return fought;
    });
    if (played && !options.recordPath.empty())
        played = exchange::writeReplay(QString::fromStdString(options.recordPath), replayOf(walked, nullptr));
    if (!played)
        return fail(played.error());
    return sound ? Exit::Done : Exit::Fault;
}

Exit runPlay(PlayOptions options)
{
    if (const auto free = exchange::checkReplayTarget(QString::fromStdString(options.recordPath)); !free)
        return fail(free.error());
    std::optional<playthrough::Replay> replay;
    if (!options.replayPath.empty()) {
        auto read = exchange::readReplay(QString::fromStdString(options.replayPath));
        if (!read)
            return fail(read.error());
        if (const auto* ofRoute = std::get_if<playthrough::RouteReplay>(&*read))
            return playRoute(*ofRoute, options);
        replay = std::get<playthrough::Replay>(std::move(*read));
        options.setup = replay->setup;
        options.seed = replay->seed;
    }
    const battle::RulesetPtr rules = options.compile();
    const bool otherContent = replay && (!rules || !wasRecordedUnder(*replay, *rules));
    if (otherContent)
        fail({.message = fmt::format("“{}” was recorded against other content than “{}”, so the battle may differ. "
                                     "If it was recorded with --set, give the same again.",
                                     options.replayPath, options.source.path)});
    if (!rules)
        return Exit::Fault;

    playthrough::Playthrough play(rules, options.seed, replay ? replay->inputs : std::vector<playthrough::Input>(),
                                  replay ? replay->tweaks : std::vector<playthrough::Tweak>());
    auto played = playToTheEnd(play, options);
    if (played && !options.recordPath.empty())
        played = exchange::writeReplay(QString::fromStdString(options.recordPath), play.replay());
    printProblems(options.source.path, play.battle().faults());
    if (!played)
        return fail(played.error());
    return otherContent || !play.battle().faults().empty() ? Exit::Fault : Exit::Done;
}

} // namespace

Run declarePlay(CLI::App& command)
{
    const auto options = std::make_shared<PlayOptions>();
    std::vector<CLI::Option*> ofTheBattle = options->declare(command);
    ofTheBattle.push_back(
        command.add_option("--choose", options->choices, "The heroes' first choices, in the order asked")
            ->type_name("SKILL@TARGET,…")
            ->delimiter(',')
            ->allow_extra_args(false));
    command.add_option("--language", options->source.language.emplace(), "One of the project's, such as pl, or pseudo")
        ->type_name("CODE");
    command.add_option("--record", options->recordPath, "Write a replay")->type_name("FILE");
    CLI::Option* replay =
        command.add_option("--replay", options->replayPath, "Play a replay of a battle, or of a whole route");
    for (CLI::Option* option : ofTheBattle)
        replay->type_name("FILE")->excludes(option);
    addJsonFlag(command, options->json);
    return [options] { return runPlay(*options); };
}

} // namespace bw::cli

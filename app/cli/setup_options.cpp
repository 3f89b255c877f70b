#include "app/cli/setup_options.h"

#include "app/cli/output/report.h"
#include "app/exchange/load_source.h"
#include "engine/battle/compile.h"
#include "engine/content/edit.h"
#include "engine/content/languages/tags.h"
#include "engine/content/languages/translator.h"
#include "engine/lab/analysis/field_gap.h"
#include "engine/lab/simulation/simulation_setup.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <charconv>
#include <fmt/ranges.h>

namespace bw::cli {

CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most)
{
    return {[=](std::string& text) {
                std::uint64_t number = 0;
                const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
                if (error != std::errc() || end != text.data() + text.size() || number < least || number > most)
                    return fmt::format("“{}” is not a whole number from {} to {}.", text, least, most);
                text = std::to_string(number);
                return std::string();
            },
            ""};
}

CLI::Option* addBot(CLI::App& command, std::string& name)
{
    return command.add_option("--bot", name,
                              "novice, sensible (the default), expert, first-attack, random, or a bot's key");
}

void addThreads(CLI::App& command, int& threads)
{
    command.add_option("--threads", threads, "By default one for each core")->transform(wholeNumber(1, 256));
}

CLI::Option* addLevel(CLI::App& command, int& level)
{
    return command.add_option("--level", level, "Every hero's level")->transform(wholeNumber(1, content::highestLevel));
}

void SourceOptions::declare(CLI::App& command)
{
    addSource(command, path);
    command.add_option("--set", assignments, "Change a field for this run: heroes.ada.stats.atk=25")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false)
        ->check([](const std::string& text) {
            return text.find('=') == std::string::npos ? "Write PATH=VALUE, as in heroes.ada.stats.atk=25." : "";
        });
}

std::optional<content::Content> SourceOptions::load() const
{
    auto source = exchange::loadSource(QString::fromStdString(path));
    if (!source) {
        fail(source.error());
        return std::nullopt;
    }
    for (const std::string& assignment : assignments) {
        if (const auto applied = content::applyAssignment(source->content, assignment); !applied) {
            fail({.message = fmt::format("{}: --set {}: {}", path, assignment, applied.error().message)});
            return std::nullopt;
        }
    }
    if (!language)
        return std::move(source->content);
    const std::string found = content::bestLanguage(source->content, *language);
    if (found.empty() && !language->empty()) {
        fail({.message = fmt::format("{}: There is no language “{}”. It has: {}.", path, *language,
                                     fmt::join(content::languagesOf(source->content), ", "))});
        return std::nullopt;
    }
    return content::translated(source->content, found);
}

std::vector<CLI::Option*> SetupOptions::declare(CLI::App& command)
{
    std::vector<std::string> turnSystems(content::turnSystems.size());
    std::ranges::transform(content::turnSystems, turnSystems.begin(), &content::TurnSystemInfo::key);
    const auto setTurns = [this, turnSystems](const std::string& name) {
        setup.turns = static_cast<content::TurnSystem>(std::find(turnSystems.begin(), turnSystems.end(), name)
                                                       - turnSystems.begin());
    };
    const auto trim = [](const std::string& key) { return std::string(schema::trimmed(key)); };

    source.declare(command);
    CLI::Option* party =
        command.add_option("--party", setup.party, "By default the troop's test party, else the first");
    return {
        party,
        command.add_option("--troop", setup.troop, "By default the first"),
        command.add_option("--heroes", setup.heroes, "In place of a party")
            ->type_name("KEY,KEY")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->transform(trim)
            ->excludes(party),
        addLevel(command, setup.level),
        command.add_option("--seed", seed, "The same seed gives the same luck")
            ->transform(wholeNumber(0, UINT64_MAX))
            ->capture_default_str(),
        command.add_option_function<std::string>("--turns", setTurns, "In place of the rules' turn system")
            ->transform(CLI::IsMember(turnSystems, CLI::ignore_case)),
        addBot(command, botName),
        command.add_flag_callback(
            "--no-events", [this] { setup.events = false; }, "Run no troop or shared events"),
        command.add_option("--max-turns", setup.maxTurns, "Call a stalemate after this many battle turns")
            ->transform(wholeNumber(1, 100000)),
    };
}

std::optional<content::Content> SetupOptions::load()
{
    std::optional<content::Content> content = source.load();
    if (!content)
        return std::nullopt;
    const auto found = lab::lookUpBot(*content, botName);
    if (!found) {
        fail({.message = source.path + ": " + found.error().message});
        return std::nullopt;
    }
    bot = *found;
    if (bot == bots::Bot::Written)
        setup.bot = botName;
    return content;
}

battle::RulesetPtr SetupOptions::compile()
{
    const std::optional<content::Content> content = load();
    if (!content)
        return nullptr;
    auto rules = battle::compile(*content, setup);
    if (!rules)
        fail(source.path, rules.error());
    else if (const auto warning = lab::warnIfSidesCannotMeet(*rules))
        printProblems(source.path, {*warning});
    return rules.value_or(nullptr);
}

} // namespace bw::cli

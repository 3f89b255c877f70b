#pragma once

#include "app/cli/command.h"
#include "engine/bots/bot.h"

namespace bw::cli {

// A source, and the changes to make to it for this run.
struct SourceOptions {
    std::string path;
    std::vector<std::string> assignments;
    std::optional<std::string> language; // Set by a command that shows what players see. Blank is the first.

    void declare(CLI::App& command);
    // Prints the error and returns nothing if loading fails.
    std::optional<content::Content> load() const;
};

// Which battle to fight, and who plays the heroes.
struct SetupOptions {
    SourceOptions source;
    battle::Setup setup;
    std::uint64_t seed = 1;
    std::string botName = "sensible";
    bots::Bot bot = bots::Bot::Sensible; // What `botName` means in the source, once that is loaded.

    // Returns the flags that describe the battle. They do not apply to a replay, which has its own setup.
    std::vector<CLI::Option*> declare(CLI::App& command);
    // Loads the source and checks that it has the bot. Prints the error on failure.
    std::optional<content::Content> load();
    // Prints the error and returns null on failure.
    battle::RulesetPtr compile();
};

// For an option that takes a whole number. CLI11 alone would read 010 as eight, and -1 as a huge seed.
CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most);
CLI::Option* addBot(CLI::App& command, std::string& name);
void addThreads(CLI::App& command, int& threads);
CLI::Option* addLevel(CLI::App& command, int& level);

} // namespace bw::cli

#pragma once

// What `write-back` and `import --into` share: their flags, their question and their report.

#include "app/cli/command.h"
#include "app/exchange/writeback/core/plan.h"
#include "app/storage/project_file.h"

namespace bw::cli {

struct GameChangeOptions {
    std::string project;
    std::string folder;
    std::string prefer;
    bool dryRun = false;
    bool yes = false;
    bool sameGame = false;
    bool json = false;

    exchange::writeback::Options forPlan() const;
};

// Returns the flags that it has added, which do not include --json.
std::vector<CLI::Option*> addGameChangeFlags(CLI::App& command, GameChangeOptions& options);

// Only for reading, in a dry run.
schema::Result<storage::OpenProject> openForGameChanges(const GameChangeOptions& options);
schema::Result<void> commitEdits(const storage::OpenProject& project, const std::vector<content::Edit>& edits);

// Shows the plan and, unless something stands in its way, carries it out. `carryOut` gives the folder of a backup, or
// blank. `target` is what would be changed: "the game" or "the project".
Exit showAndCarryOut(const GameChangeOptions& options, const exchange::writeback::Plan& plan, std::string_view target,
                     const std::function<schema::Result<QString>()>& carryOut);
Exit refuseGameChanges(const GameChangeOptions& options, const schema::Problem& problem);

} // namespace bw::cli

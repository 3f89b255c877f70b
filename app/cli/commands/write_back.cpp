#include "app/exchange/writeback/write_back.h"
#include "app/cli/game_changes.h"

namespace bw::cli {
namespace {

Exit runWriteBack(const GameChangeOptions& options)
{
    const auto project = openForGameChanges(options);
    const auto plan = project.and_then([&options](const storage::OpenProject& opened) {
        return exchange::writeback::planWriteBack(opened.content, QString::fromStdString(options.folder),
                                                  options.forPlan());
    });
    if (!plan)
        return refuseGameChanges(options, plan.error());
    // The game comes first. If the project then misses the news, both sides hold the same edits, which is no clash.
    return showAndCarryOut(options, *plan, "the game", [&] {
        return exchange::writeback::writeGame(*plan).and_then([&](const QString& backup) -> schema::Result<QString> {
            const auto stored = commitEdits(*project, plan->edits);
            if (stored)
                return backup;
            return schema::failure("The game is up to date, but the project could not note that, so run this again "
                                   "before you edit either. "
                                   + stored.error().message);
        });
    });
}

} // namespace

Run declareWriteBack(CLI::App& command)
{
    const auto options = std::make_shared<GameChangeOptions>();
    command.add_option("PROJECT", options->project, "A .battle file that was imported from the game")->required();
    command.add_option("--game", options->folder, "The game's folder, its www folder or its data folder")->required();
    addGameChangeFlags(command, *options);
    addJsonFlag(command, options->json);
    return [options] { return runWriteBack(*options); };
}

} // namespace bw::cli

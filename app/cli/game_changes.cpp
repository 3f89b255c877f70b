#include "app/cli/game_changes.h"

#include "app/cli/output/report.h"
#include "app/cli/project_access.h"
#include "app/document/edit_outcome.h"
#include "app/platform/process.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <iostream>

namespace bw::cli {
namespace {

using exchange::writeback::Plan;
using GameChange = exchange::writeback::Change;
using GameNote = exchange::writeback::Note;

const char* verbOf(const GameChange& change)
{
    return change.verb == GameChange::Verb::Added  ? "new"
        : change.verb == GameChange::Verb::Removed ? "removed"
                                                   : "changed";
}

std::string placeOfNote(const GameNote& note)
{
    return schema::dotted(schema::joined(note.record.path(), note.path));
}

schema::Value gameChangesJson(const Plan& plan, const schema::Result<QString>& outcome, bool applied)
{
    using schema::Value;
    Value::List changes;
    for (const GameChange& change : plan.changes) {
        Value::List fields;
        for (const exchange::Difference& each : change.differences)
            fields.emplace_back(Value::Object{
                {"path", schema::dotted(each.path)}, {"before", each.valueBefore}, {"after", each.valueAfter}});
        changes.emplace_back(Value::Object{{"path", schema::dotted(change.record.path())},
                                           {"row", change.row.empty() ? Value() : change.row},
                                           {"change", verbOf(change)},
                                           {"fields", fields}});
    }
    const auto listOf = [](const std::vector<GameNote>& notes) {
        Value::List list;
        for (const GameNote& note : notes)
            list.emplace_back(Value::Object{{"path", placeOfNote(note)}, {"message", note.text}});
        return list;
    };
    return Value::Object{
        {"applied", applied},
        {"has_baseline", plan.hasBaseline},
        {"changes", changes},
        {"clashes", listOf(plan.clashes)},
        {"left", listOf(plan.left)},
        {"inexact", listOf(plan.remarks)},
        {"backup", outcome && !outcome->isEmpty() ? outcome->toStdString() : Value()},
        {"errors", outcome ? Value::List() : Value::List{Value::Object{{"message", outcome.error().message}}}}};
}

void printGameChanges(const Plan& plan)
{
    const auto shown = [](const std::string& text) { return text.empty() ? std::string("(none)") : text; };
    for (const GameChange& change : plan.changes) {
        printLine(fmt::format("{} {} ({}{}{})", verbOf(change), schema::dotted(change.record.path()), change.title,
                              change.row.empty() ? "" : ", ", change.row));
        for (const exchange::Difference& each : change.differences)
            printLine(fmt::format("  {}: {} → {}", schema::dotted(each.path), shown(each.before), shown(each.after)));
    }
    for (const GameNote& note : plan.remarks)
        printLine(fmt::format("inexact {}: {}", placeOfNote(note), note.text));
    for (const GameNote& note : plan.left)
        printLine(fmt::format("left {}: {}", placeOfNote(note), note.text));
    for (const GameNote& note : plan.clashes)
        printLine(fmt::format("clash {}: {}", placeOfNote(note), note.text), stderr);
}

schema::Result<void> mayGoAhead(const GameChangeOptions& options, const Plan& plan, std::string_view target)
{
    if (!plan.otherGame.empty())
        return schema::failure(plan.otherGame + " Nothing was changed. If it is the same game, add --same-game.");
    if (!plan.clashes.empty())
        return schema::failure(fmt::format("Both sides changed {}, so nothing was changed. To settle it, make them "
                                           "agree, or add --prefer project or --prefer game.",
                                           counted(plan.clashes.size(), "value")));
    if (plan.hasBaseline || plan.changes.empty() || options.yes || options.dryRun)
        return {};
    const std::string doubt = "The project does not remember the game as it was imported, so these differences may "
                              "have been made on either side.";
    if (options.json || !platform::isInputATerminal())
        return schema::failure(
            fmt::format("{} Nothing was changed. To change {} as listed, add --yes.", doubt, target));
    printLine(fmt::format("{} Change {} as listed? [y/N]", doubt, target), stderr);
    std::string answer;
    std::getline(std::cin, answer);
    answer = schema::lowered(schema::trimmed(answer));
    return answer == "y" || answer == "yes" ? schema::Result<void>() : schema::failure("Nothing was changed.");
}

} // namespace

exchange::writeback::Options GameChangeOptions::forPlan() const
{
    using exchange::writeback::Side;
    return {prefer.empty() ? std::nullopt : std::optional(prefer == "game" ? Side::Game : Side::Project), sameGame};
}

std::vector<CLI::Option*> addGameChangeFlags(CLI::App& command, GameChangeOptions& options)
{
    return {command.add_flag("--dry-run", options.dryRun, "Only show the changes"),
            command.add_option("--prefer", options.prefer, "Whose value to keep where both sides changed one")
                ->check(CLI::IsMember({"project", "game"})),
            command.add_flag("--yes", options.yes, "Go ahead although the project does not remember the game"),
            command.add_flag("--same-game", options.sameGame, "Go ahead although the game seems to be another")};
}

schema::Result<storage::OpenProject> openForGameChanges(const GameChangeOptions& options)
{
    return options.dryRun ? storage::openProject(QString::fromStdString(options.project))
                          : openToChange(options.project);
}

schema::Result<void> commitEdits(const storage::OpenProject& project, const std::vector<content::Edit>& edits)
{
    if (edits.empty())
        return {};
    return document::tryEdits(project.content, edits).and_then([&](const document::EditOutcome& outcome) {
        return project.store->commit(outcome.after, outcome.change);
    });
}

Exit showAndCarryOut(const GameChangeOptions& options, const Plan& plan, std::string_view target,
                     const std::function<schema::Result<QString>()>& carryOut)
{
    if (!options.json)
        printGameChanges(plan);
    const schema::Result<QString> outcome =
        mayGoAhead(options, plan, target).and_then([&] { return options.dryRun ? QString() : carryOut(); });
    if (options.json)
        printJson(gameChangesJson(plan, outcome, outcome && !options.dryRun));
    if (!outcome)
        return fail(outcome.error());
    if (options.json)
        return Exit::Done;
    const std::string records = counted(plan.changes.size(), "record");
    if (plan.changes.empty())
        printLine(fmt::format("There is nothing to change in {}.", target));
    else if (options.dryRun)
        printLine(fmt::format("{} of {} would change. This was a dry run, so nothing was written.", records, target));
    else
        printLine(fmt::format("Changed {} of {}.{}", records, target,
                              outcome->isEmpty() ? "" : " Its old files are in " + outcome->toStdString()));
    return Exit::Done;
}

Exit refuseGameChanges(const GameChangeOptions& options, const schema::Problem& problem)
{
    if (options.json)
        printJson(gameChangesJson({}, tl::unexpected(problem), false));
    return fail(problem);
}

} // namespace bw::cli

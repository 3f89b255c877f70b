#include "app/exchange/rpgmaker/import.h"
#include "app/cli/command.h"
#include "app/cli/game_changes.h"
#include "app/cli/output/report.h"
#include "app/cli/project_access.h"
#include "app/exchange/writeback/bring_in.h"
#include "engine/content/validate/validate.h"
#include "engine/schema/digest.h"

#include <fmt/format.h>

namespace bw::cli {
namespace {

struct ImportOptions {
    std::string folder;
    std::string project;
    bool force = false;
    bool json = false;
    GameChangeOptions into;
};

schema::Value importErrorsJson(const schema::Problems& problems)
{
    schema::Value::List errors;
    for (const schema::Problem& problem : problems) {
        if (problem.severity == schema::Severity::Error)
            errors.emplace_back(
                schema::Value::Object{{"path", schema::dotted(problem.path)}, {"message", problem.message}});
    }
    return errors;
}

schema::Value importJson(const exchange::rpgmaker::Imported& imported)
{
    using schema::Value;
    Value records = Value::Object();
    for (const content::KindInfo& kind : content::kinds())
        records.set(kind.key, static_cast<int>(imported.source.content.records(kind.kind).size()));
    Value::List warnings;
    for (const auto& group : imported.report) {
        for (const auto& warning : group.warnings)
            warnings.emplace_back(Value::Object{
                {"cause", group.cause}, {"path", schema::dotted(warning.record.path())}, {"message", warning.detail}});
    }
    return Value::Object{{"maker", imported.maker},
                         {"records", records},
                         {"errors", importErrorsJson(content::validate(imported.source.content))},
                         {"warnings", warnings}};
}

void printImport(const exchange::rpgmaker::Imported& imported, const std::string& project)
{
    constexpr int longestDetail = 160;
    std::size_t warnings = 0;
    for (const auto& group : imported.report) {
        printLine(fmt::format("warning: {} ({})", group.cause, group.warnings.size()), stderr);
        for (const auto& warning : group.warnings) {
            const QString detail = QString::fromStdString(warning.detail);
            printLine(fmt::format("  {}: {}{}", schema::dotted(warning.record.path()),
                                  detail.left(longestDetail).toStdString(), detail.size() > longestDetail ? "…" : ""),
                      stderr);
        }
        warnings += group.warnings.size();
    }
    std::size_t records = 0;
    for (const content::KindInfo& kind : content::kinds())
        records += imported.source.content.records(kind.kind).size();
    printLine(fmt::format("Made {} from an RPG Maker {} game: {}, {}.", project, imported.maker,
                          counted(records, "record"), counted(warnings, "warning")));
}

Exit refuseImport(const schema::Problem& problem, bool json)
{
    if (json)
        printJson(schema::Value::Object{{"errors", importErrorsJson({problem})}, {"warnings", schema::Value::List()}});
    return fail(problem);
}

Exit runImport(const ImportOptions& options)
{
    const QString path = QString::fromStdString(options.project);
    if (const auto allowed = mayMakeProject(options.project, options.force); !allowed)
        return refuseImport(allowed.error(), options.json);
    const auto imported =
        exchange::rpgmaker::importGameAs(QString::fromStdString(options.folder), path, {}, replacingIf(options.force));
    if (!imported)
        return refuseImport(imported.error(), options.json);
    if (options.json)
        printJson(importJson(*imported));
    else
        printImport(*imported, options.project);
    return Exit::Done;
}

Exit runImportInto(const GameChangeOptions& options)
{
    const auto project = openForGameChanges(options);
    const auto plan = project.and_then([&options](const storage::OpenProject& opened) {
        return exchange::writeback::planBringIn(opened.content, QString::fromStdString(options.folder),
                                                options.forPlan());
    });
    if (!plan)
        return refuseGameChanges(options, plan.error());
    return showAndCarryOut(options, *plan, "the project", [&] {
        schema::Result<void> stored;
        for (const std::string& bytes : plan->files)
            stored = stored.and_then([&] { return project->store->addBytes(schema::sha256(bytes), bytes); });
        return stored.and_then([&] { return commitEdits(*project, plan->edits); }).map([] { return QString(); });
    });
}

} // namespace

Run declareImport(CLI::App& command)
{
    const auto options = std::make_shared<ImportOptions>();
    command.add_option("FOLDER", options->folder, "The game's folder, its www folder or its data folder")->required();
    CLI::Option_group* target = command.add_option_group("Project");
    target->require_option(1);
    CLI::Option* output = target->add_option("-o,--output", options->project, "The .battle file to make");
    CLI::Option* into =
        target->add_option("--into", options->into.project, "A project from this game, to bring its later edits into");
    command.add_flag("--force", options->force, "Replace the file if it exists")->needs(output);
    for (CLI::Option* flag : addGameChangeFlags(command, options->into))
        flag->needs(into);
    addJsonFlag(command, options->json);
    return [options, into] {
        options->into.folder = options->folder;
        options->into.json = options->json;
        return into->count() > 0 ? runImportInto(options->into) : runImport(*options);
    };
}

} // namespace bw::cli

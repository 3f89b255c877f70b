#include "app/exchange/strings/strings.h"
#include "app/cli/command.h"
#include "app/cli/output/report.h"
#include "app/cli/project_access.h"
#include "app/document/edit_outcome.h"
#include "app/exchange/load_source.h"
#include "engine/content/languages/tags.h"

#include <fmt/format.h>

namespace bw::cli {
namespace {

struct StringsOptions {
    std::string source;
    std::string file;
    std::string language;
    bool force = false;
    bool dryRun = false;
    bool skipsFaulty = false;
    bool json = false;
};

std::string stringsNameFault(const std::string& name)
{
    const QString path = QString::fromStdString(name).toLower();
    return path.endsWith(u".xlf") || path.endsWith(u".xliff") || path.endsWith(u".csv")
        ? ""
        : "The name must end in .xlf, .xliff or .csv, and “" + name + "” does not.";
}

Exit runStringsExport(const StringsOptions& options)
{
    const auto source = exchange::loadSource(QString::fromStdString(options.source));
    if (!source)
        return fail(source.error());
    const auto count =
        exchange::languageToTranslateInto(source->content, options.language).and_then([&](const std::string& tag) {
            return exchange::exportStrings(source->content, tag, QString::fromStdString(options.file), options.force);
        });
    if (!count)
        return fail(count.error());
    if (content::isRightToLeft(content::languageTag(options.language)))
        printLine("warning: Right-to-left text is not supported on the stage.", stderr);
    printLine(fmt::format("Wrote {}: {}.", options.file, counted(static_cast<int>(*count), "text")));
    return Exit::Done;
}

schema::Value stringsImportJson(const exchange::StringsImport& plan, bool applied)
{
    schema::Value::List errors;
    schema::Value::List warnings;
    for (const schema::Problem& problem : plan.problems)
        (problem.severity == schema::Severity::Error ? errors : warnings)
            .emplace_back(schema::Value::Object{{"message", problem.message}});
    return schema::Value::Object{{"applied", applied},
                                 {"language", plan.language},
                                 {"new_language", plan.addsLanguage},
                                 {"changed", static_cast<int>(plan.changed)},
                                 {"unchanged", static_cast<int>(plan.unchanged)},
                                 {"untranslated", static_cast<int>(plan.untranslated)},
                                 {"errors", errors},
                                 {"warnings", warnings}};
}

Exit runStringsImport(const StringsOptions& options)
{
    const auto project =
        options.dryRun ? storage::openProject(QString::fromStdString(options.source)) : openToChange(options.source);
    if (!project)
        return fail(project.error());
    const auto plan =
        exchange::planStringsImport(project->content, QString::fromStdString(options.file), options.language);
    if (!plan) {
        const std::string& why = plan.error().message;
        return fail({.message = why.find(options.file) == std::string::npos ? options.file + ": " + why : why});
    }
    const bool isAccepted = options.skipsFaulty || !schema::hasErrors(plan->problems);
    const bool applies = isAccepted && !options.dryRun;
    if (applies && !plan->edits.empty()) {
        const auto stored =
            document::tryEdits(project->content, plan->edits).and_then([&](const document::EditOutcome& outcome) {
                return project->store->commit(outcome.after, outcome.change);
            });
        if (!stored)
            return fail(stored.error());
    }
    if (!isAccepted)
        printLine("Nothing was changed, because of these faults. Mend them, or add --skip-faulty:", stderr);
    printProblems({}, plan->problems);
    if (options.json)
        printJson(stringsImportJson(*plan, applies));
    else if (isAccepted)
        printLine(fmt::format("{}{}: {} changed, {} unchanged, {} untranslated.{}", plan->language,
                              plan->addsLanguage ? " (a new language)" : "", plan->changed, plan->unchanged,
                              plan->untranslated, applies ? "" : " This was a dry run, so nothing was written."));
    return isAccepted ? Exit::Done : Exit::Fault;
}

} // namespace

Run declareStrings(CLI::App& command)
{
    const auto options = std::make_shared<StringsOptions>();
    command.require_subcommand(1, 1);

    CLI::App* out = command.add_subcommand("export", "Write every text that players see, for a translator");
    addSource(*out, options->source);
    out->add_option("--language", options->language, "The language to translate into, such as pl")
        ->required()
        ->type_name("CODE");
    out->add_option("-o,--output", options->file, "The .xlf or .csv to write")->required()->check(stringsNameFault);
    out->add_flag("--force", options->force, "Replace the file even if it holds translations that the project lacks");

    CLI::App* in = command.add_subcommand("import", "Take the translations in such a file, wholly or not at all");
    in->add_option("PROJECT", options->source, "The .battle file to change")->required();
    in->add_option("FILE", options->file, "The .xlf or .csv")->required();
    in->add_option("--language", options->language, "In place of the one that the file names")->type_name("CODE");
    in->add_flag("--dry-run", options->dryRun, "Only say what would change");
    in->add_flag("--skip-faulty", options->skipsFaulty, "Take the sound translations, and leave out the rest");
    addJsonFlag(*in, options->json);
    return [options, out] { return out->parsed() ? runStringsExport(*options) : runStringsImport(*options); };
}

} // namespace bw::cli

#include "app/cli/command.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/output/report.h"
#include "app/exchange/export/export_godot.h"
#include "app/exchange/export/export_page.h"
#include "app/exchange/load_source.h"

namespace bw::cli {
namespace {

struct ExportOptions {
    std::string sourcePath;
    std::string outputPath;
    exchange::PageOffer offer;
    bool toGodot = false;
    bool force = false;
};

// Checks the file name, so that a tab-completion mistake cannot overwrite a project with an export.
std::string exportNameFault(const std::string& name)
{
    const QString path = QString::fromStdString(name);
    return path.endsWith(u".battlepack", Qt::CaseInsensitive) || exchange::isPageName(path)
        ? ""
        : "A pack's name ends in .battlepack and a page's in .html, and “" + name + "” does neither.";
}

Exit runExport(const ExportOptions& options)
{
    const QString from = QString::fromStdString(options.sourcePath);
    const QString to = QString::fromStdString(options.outputPath);
    if (const std::string fault = options.toGodot ? "" : exportNameFault(options.outputPath); !fault.empty()) {
        fail({.message = fault});
        return Exit::Usage;
    }
    if (!exchange::isPageName(to) && !(options.offer.troop.empty() && options.offer.route.empty())) {
        fail({.message = "--troop and --route are for a page, whose name ends in .html. A pack holds them all."});
        return Exit::Usage;
    }
    const auto source = exchange::loadSource(from);
    if (!source)
        return fail(source.error());
    parallel::Progress progress;
    const exchange::ExportControl control{options.force, &progress};
    exchange::Exported warnings;
    const auto work = [&] {
        warnings = options.toGodot ? exchange::exportGodot(source->content, source->assetBytes, to, from, control)
            : exchange::isPageName(to)
            ? exchange::exportPage(source->content, source->assetBytes, to, from, options.offer, control)
            : exchange::exportPack(source->content, source->assetBytes, to, from, control);
    };
    withProgressBar(progress, work, "assets");
    if (!warnings)
        return fail(options.sourcePath, warnings.error());
    printProblems(options.sourcePath, *warnings);
    printLine(options.toGodot
                  ? "Wrote " + exchange::godotPackPath(to, from).value_or(to).toStdString() + " and the Godot add-on."
                  : "Wrote " + options.outputPath + ".");
    return Exit::Done;
}

} // namespace

Run declareExport(CLI::App& command)
{
    const auto options = std::make_shared<ExportOptions>();
    addSource(command, options->sourcePath);
    command
        .add_option("-o,--output", options->outputPath, "The .battlepack, the .html page or the Godot folder to write")
        ->required();
    command.add_option("--troop", options->offer.troop, "The page plays only this troop")->type_name("KEY");
    command.add_option("--route", options->offer.route, "The page walks only this route")
        ->type_name("KEY")
        ->excludes("--troop");
    command
        .add_flag("--godot", options->toGodot, "Update the Godot project in that folder, or make one if it is empty")
        ->excludes("--troop", "--route");
    command.add_flag("--force", options->force, "Replace the file even if it is not an earlier export");
    return [options] { return runExport(*options); };
}

} // namespace bw::cli

#include "app/exchange/export/export.h"
#include "app/cli/command.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/output/report.h"
#include "app/exchange/export/export_page.h"
#include "app/exchange/load_source.h"

namespace bw::cli {
namespace {

struct ExportOptions {
    std::string sourcePath;
    std::string outputPath;
    exchange::PageOffer offer;
    bool toGodot = false;
    bool toWindows = false;
    bool toLinux = false;
    bool force = false;
};

exchange::ExportKind exportKindOf(const ExportOptions& options)
{
    using enum exchange::ExportKind;
    if (options.toGodot)
        return Godot;
    if (options.toWindows || options.toLinux)
        return options.toWindows ? WindowsGame : LinuxGame;
    return exchange::isPageName(QString::fromStdString(options.outputPath)) ? Page : Pack;
}

Exit runExport(const ExportOptions& options)
{
    const exchange::ExportRequest request{exportKindOf(options), QString::fromStdString(options.outputPath),
                                          QString::fromStdString(options.sourcePath), options.offer};
    // Checks the file name, so that a tab-completion mistake cannot overwrite a project with an export.
    if (request.kind == exchange::ExportKind::Pack && !request.path.endsWith(u".battlepack", Qt::CaseInsensitive)) {
        fail({.message = "A pack's name ends in .battlepack and a page's in .html, and “" + options.outputPath
                  + "” does neither."});
        return Exit::Usage;
    }
    if (request.kind != exchange::ExportKind::Page && !(options.offer.troop.empty() && options.offer.route.empty())) {
        fail({.message = "--troop and --route are for a page, whose name ends in .html. A pack holds them all."});
        return Exit::Usage;
    }
    const auto source = exchange::loadSource(request.sourcePath);
    if (!source)
        return fail(source.error());
    parallel::Progress progress;
    const exchange::ExportControl control{options.force, &progress};
    exchange::Exported warnings;
    const auto work = [&] { warnings = exchange::exportAs(request, source->content, source->assetBytes, control); };
    withProgressBar(progress, work, "assets");
    if (!warnings)
        return fail(options.sourcePath, warnings.error());
    printProblems(options.sourcePath, *warnings);
    printLine("Wrote " + exchange::exportedFile(request, source->content).toStdString()
              + (options.toGodot ? " and the Godot add-on." : "."));
    return Exit::Done;
}

} // namespace

Run declareExport(CLI::App& command)
{
    const auto options = std::make_shared<ExportOptions>();
    addSource(command, options->sourcePath);
    command.add_option("-o,--output", options->outputPath, "The .battlepack, the .html page or the folder to write")
        ->required();
    command.add_option("--troop", options->offer.troop, "The page plays only this troop")->type_name("KEY");
    command.add_option("--route", options->offer.route, "The page walks only this route")
        ->type_name("KEY")
        ->excludes("--troop");
    command
        .add_flag("--godot", options->toGodot, "Update the Godot project in that folder, or make one if it is empty")
        ->excludes("--troop", "--route");
    command.add_flag("--windows", options->toWindows, "Make a game for Windows in that folder")
        ->excludes("--troop", "--route", "--godot");
    command.add_flag("--linux", options->toLinux, "Make a game for Linux in that folder")
        ->excludes("--troop", "--route", "--godot", "--windows");
    command.add_flag("--force", options->force, "Replace the file even if it is not an earlier export");
    return [options] { return runExport(*options); };
}

} // namespace bw::cli

#include "app/cli/report.h"
#include "app/exchange/export_pack.h"
#include "app/exchange/source.h"

namespace bw::cli {
namespace {

// A slip of the shell's completion must not put a pack in the place of a project.
std::string packNameFault(const std::string& name)
{
    return QString::fromStdString(name).endsWith(u".battlepack", Qt::CaseInsensitive)
        ? ""
        : "A pack's name ends in .battlepack, and “" + name + "” does not.";
}

Exit runExport(const std::string& sourcePath, const std::string& packPath)
{
    const auto source = exchange::loadSource(QString::fromStdString(sourcePath));
    if (!source)
        return fail(source.error());
    const auto warnings = exchange::exportPack(source->content, source->assetBytes, QString::fromStdString(packPath),
                                               QString::fromStdString(sourcePath));
    if (!warnings)
        return fail(sourcePath, warnings.error());
    printProblems(sourcePath, *warnings);
    printLine("Wrote " + packPath + ".");
    return Exit::Done;
}

} // namespace

Run declareExport(CLI::App& command)
{
    const auto source = std::make_shared<std::string>();
    const auto output = std::make_shared<std::string>();
    addSource(command, *source);
    command.add_option("-o,--output", *output, "The .battlepack to write or replace")->required()->check(packNameFault);
    return [source, output] { return runExport(*source, *output); };
}

} // namespace bw::cli

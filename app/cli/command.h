#pragma once

#include "app/cli/output/exit_code.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace bw::cli {

// A command declares its flags, and returns what to run once they are parsed.
using Run = std::function<Exit()>;

Run declareNew(CLI::App& command);
Run declareImport(CLI::App& command);
Run declareWriteBack(CLI::App& command);
Run declareCheck(CLI::App& command);
Run declareExport(CLI::App& command);
Run declarePlay(CLI::App& command);
Run declareSimulate(CLI::App& command);
Run declareBalance(CLI::App& command);
Run declareTune(CLI::App& command);
Run declareDiff(CLI::App& command);
Run declareStats(CLI::App& command);
Run declareDamage(CLI::App& command);
Run declareDump(CLI::App& command);
Run declareLoad(CLI::App& command);
Run declareCsv(CLI::App& command);
Run declareStrings(CLI::App& command);
Run declareReference(CLI::App& command);

inline void addSource(CLI::App& command, std::string& source)
{
    command.add_option("SOURCE", source, "A project, its text form, or a pack")->required();
}

inline void addJsonFlag(CLI::App& command, bool& json)
{
    command.add_flag("--json", json, "Print only JSON");
}

} // namespace bw::cli

#include "app/cli/command.h"
#include "app/cli/output/balance_json.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/output/report.h"
#include "app/cli/setup_options.h"
#include "app/exchange/export/balance_html.h"
#include "engine/lab/balance/balance_tables.h"
#include "engine/schema/text.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

namespace bw::cli {
namespace {

struct BalanceOptions {
    SourceOptions source;
    lab::BalancePlan plan;
    int threads = 0;
    std::string report;
    bool force = false;
    bool json = false;

    storage::ReplaceCheck mayReplace() const { return force ? storage::ReplaceCheck() : exchange::onlyReplaceReport(); }
};

// Checks the file name, so that a tab-completion mistake cannot overwrite a project with a report.
std::string reportNameFault(const std::string& name)
{
    const std::string lower = schema::lowered(name);
    return lower.ends_with(".html") || lower.ends_with(".htm")
        ? ""
        : "A report's name ends in .html, and “" + name + "” does not.";
}

void printReportTable(const lab::ReportTable& table)
{
    printLine("");
    printLine(table.title);
    if (table.rows.empty())
        return printLine(table.note);
    std::vector<std::vector<std::string>> lines{table.headings};
    for (const lab::ReportRow& row : table.rows) {
        lines.emplace_back();
        for (const lab::ReportCell& cell : row.cells) {
            const std::string text = cell.aside.empty() ? cell.text : fmt::format("{} ({})", cell.text, cell.aside);
            lines.back().push_back(cell.marked ? "*" + text : text);
        }
    }
    printTable(lines, table.wordColumns);
}

void printMisses(const std::string& source, const lab::Balance& balance)
{
    for (const lab::TroopBalance& troop : balance.troops) {
        for (const lab::TargetResult& targetResult : troop.targetResults) {
            for (const lab::Measure measure : lab::measures) {
                if (targetResult.verdict() == lab::TargetStatus::Missed && targetResult.reading(measure).missed())
                    printProblems(source,
                                  {{troop.troop.path / "targets" / std::to_string(targetResult.position),
                                    targetResult.reading(measure).sentence()}});
            }
        }
    }
}

Exit runBalance(const BalanceOptions& options)
{
    if (const auto free = storage::checkTarget(QString::fromStdString(options.report), options.mayReplace()); !free)
        return fail(free.error());
    const std::optional<content::Content> content = options.source.load();
    if (!content)
        return Exit::Fault;
    lab::BalancePlan plan = options.plan;
    for (std::string& troop : plan.troops) {
        const auto record = content->lookUp(content::Kind::Troop, schema::trimmed(troop));
        if (!record)
            return fail({.message = options.source.path + ": " + record.error().message});
        troop = (*record)->key;
    }
    parallel::Progress progress{options.threads};
    lab::Balance balance;
    withCancellableProgressBar(progress, [&] { balance = lab::measureBalance(*content, plan, progress); });

    if (options.json) {
        printJson(balanceJson(balance));
    } else {
        printLine(lab::methodOf(balance));
        for (const lab::ReportTable& table : lab::tablesOf(balance))
            printReportTable(table);
        printLine("");
        printLine(lab::headlineOf(balance));
    }
    printProblems(options.source.path, balance.problems());
    printProblems(options.source.path, balance.warnings);
    printMisses(options.source.path, balance);
    if (!options.report.empty() && !balance.cancelled) {
        const QFileInfo source(QDir(QString::fromStdString(options.source.path)).absolutePath());
        const auto written = exchange::writeBalanceReport(QString::fromStdString(options.report), balance,
                                                          source.completeBaseName(), options.mayReplace());
        if (!written)
            return fail(written.error());
        if (!options.json)
            printLine("Wrote " + options.report + ".");
    }
    return balance.passes() ? Exit::Done : Exit::Fault;
}

} // namespace

Run declareBalance(CLI::App& command)
{
    const auto options = std::make_shared<BalanceOptions>();
    options->source.declare(command);
    command.add_option("--report", options->report, "Also write or replace this HTML file")
        ->type_name("FILE.html")
        ->check(reportNameFault);
    command.add_flag("--force", options->force, "Replace that file even if it is not an earlier report");
    command.add_option("--troop", options->plan.troops, "Only these troops, and no routes")
        ->type_name("KEY,KEY")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--levels", options->plan.levels, "The heat map's columns; by default around the parties'")
        ->type_name("N,N")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(wholeNumber(1, content::highestLevel));
    command
        .add_option("--runs", options->plan.runs,
                    "Battles for each goal; by default 1000, or fewer if they are very long")
        ->transform(wholeNumber(1, 1000000));
    command.add_flag("--deep", options->plan.deep,
                     "Also play the expert: its goals, each troop's ladder, and exploits");
    command.add_option("--seed", options->plan.seed, "Of each goal's first battle")
        ->transform(wholeNumber(0, UINT64_MAX))
        ->capture_default_str();
    addThreads(command, options->threads);
    addJsonFlag(command, options->json);
    return [options] { return runBalance(*options); };
}

} // namespace bw::cli

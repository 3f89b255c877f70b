#include "app/exchange/check.h"

#include "app/cli/command.h"
#include "app/cli/output/report.h"
#include "app/view/painting.h"
#include "engine/lab/analysis/field_gap.h"
#include "engine/stage/language_problems.h"
#include "engine/stage/sample_battle.h"

namespace bw::cli {
namespace {

Exit runCheck(const std::string& path, bool json)
{
    const auto source = exchange::loadSource(QString::fromStdString(path));
    schema::Problems problems = source ? exchange::check(*source) : schema::Problems{source.error()};
    if (source) {
        view::ImageCache images;
        images.setSource(source->assetBytes);
        std::ranges::copy(lab::fieldWarnings(source->content), std::back_inserter(problems));
        std::ranges::copy(stage::textFitProblems(source->content, view::hostFor(images)), std::back_inserter(problems));
        std::ranges::copy(stage::LanguageChecker().problems(source->content, view::hostFor(images)),
                          std::back_inserter(problems));
    }
    schema::Value::List errors;
    schema::Value::List warnings;
    for (const schema::Problem& problem : problems) {
        schema::Value entry =
            schema::Value::Object{{"path", schema::dotted(problem.path)}, {"message", problem.message}};
        if (problem.column > 0)
            entry.set("column", problem.column);
        (problem.severity == schema::Severity::Error ? errors : warnings).push_back(std::move(entry));
    }

    if (!json || !source)
        printProblems(path, problems);
    if (json)
        printJson(schema::Value::Object{{"errors", errors}, {"warnings", warnings}});
    else if (source)
        printLine(path + ": " + counted(errors.size(), "error") + ", " + counted(warnings.size(), "warning") + ".");
    return errors.empty() ? Exit::Done : Exit::Fault;
}

} // namespace

Run declareCheck(CLI::App& command)
{
    const auto source = std::make_shared<std::string>();
    const auto json = std::make_shared<bool>();
    addSource(command, *source);
    addJsonFlag(command, *json);
    return [source, json] { return runCheck(*source, *json); };
}

} // namespace bw::cli

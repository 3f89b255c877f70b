// Plays the samples during the build, so that the compiler can see which ways through the engine are the busy ones.

#include "engine/lab/contest.h"
#include "engine/lab/simulate.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace bw::rehearsal {
namespace {

// The program's own reader of the text form needs Qt. Here the records' order and the assets' bytes do not matter.
content::Content readSample(const std::filesystem::path& folder)
{
    content::Content sample;
    for (const content::KindInfo& kind : content::kinds()) {
        std::error_code absent;
        const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder / kind.key, absent), {});
        for (const std::filesystem::path& file : files) {
            if (file.extension() != ".json")
                continue;
            std::ostringstream text;
            text << std::ifstream(file).rdbuf();
            schema::Value record = schema::parseJson(text.str()).value();
            record.erase("position");
            record.set("key", file.stem().string());
            if (const auto added = sample.add(kind.kind, record); !added)
                throw std::runtime_error(schema::toText(added.error()));
        }
    }
    return sample;
}

// Each bot is given about as much of the time as the others.
void rehearse(const content::Content& sample, const battle::Setup& setup)
{
    for (const auto& [bot, actions] : {std::pair("sensible", 2000), {"first-attack", 8000}, {"random", 2000}}) {
        const auto contest = lab::prepare(sample, setup, bot);
        if (!contest)
            throw std::runtime_error(schema::toText(contest.error().front()));
        for (std::int64_t played = 0; played < actions;) {
            const lab::SimulationPlan plan{contest->bot, static_cast<std::uint64_t>(played), 16, 1};
            played += 1 + lab::simulate(contest->rules, plan).actions;
        }
    }
}

} // namespace
} // namespace bw::rehearsal

int main(int argc, char** argv)
try {
    for (const char* folder : std::span(argv, argc).subspan(1)) {
        const bw::content::Content sample = bw::rehearsal::readSample(folder);
        for (const bw::content::RecordPtr& troop : sample.records(bw::content::Kind::Troop))
            bw::rehearsal::rehearse(sample, {.troop = troop->key, .maxTurns = 30});
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}

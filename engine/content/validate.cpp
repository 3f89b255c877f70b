#include "engine/content/validate.h"

#include "engine/content/checks.h"
#include "engine/content/keys.h"
#include "engine/content/references.h"

#include <fmt/format.h>

namespace bw::content {

schema::Problems validate(const Content& content, const RecordId& record)
{
    const std::vector<RecordPtr> line = lineage(content, record);
    if (line.empty())
        return {};
    Findings findings{content, record.path()};
    if (const std::string& base = line.back()->base; !base.empty()) {
        findings.error({"base"},
                       content.find(record.kind, base) ? "Its bases go round in a circle, or are nested too deep."
                                                       : fmt::format("Its base, “{}”, does not exist.", base));
    }
    if (std::string clash = formulaNameClash(content, record); !clash.empty())
        findings.error({"key"}, std::move(clash));

    const RecordPtr whole = resolved(content, record);
    const KindInfo& kind = info(record.kind);
    checkFields(findings, kind.type(), kind.encode(*whole));
    checkRecord(findings, record.kind, *whole);
    return std::move(findings.problems);
}

schema::Problems validateProject(const Content& content)
{
    schema::Problems problems;
    const auto need = [&](Kind kind, std::string message) {
        if (content.records(kind).empty())
            problems.push_back({{std::string(info(kind).key)}, std::move(message)});
    };
    need(Kind::Rules, "A battle needs rules. Add some.");
    need(Kind::Party, "A battle needs a party. Add one.");
    need(Kind::Troop, "A battle needs a troop. Add one.");
    if (content.records(Kind::Settings).size() > 1)
        problems.push_back(
            {{"settings"}, "Only the first settings count. Delete the others.", schema::Severity::Warning});
    return problems;
}

schema::Problems validate(const Content& content)
{
    schema::Problems problems = validateProject(content);
    for (const KindInfo& kind : kinds()) {
        for (const RecordPtr& record : content.records(kind.kind)) {
            const schema::Problems own = validate(content, {kind.kind, record->key});
            problems.insert(problems.end(), own.begin(), own.end());
        }
    }
    return problems;
}

} // namespace bw::content

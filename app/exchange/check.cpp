#include "app/exchange/check.h"

#include "app/media/readable.h"
#include "engine/content/validate.h"

#include <algorithm>

namespace bw::exchange {

schema::Problems check(const Source& source)
{
    using schema::Severity;
    schema::Problems problems = content::validate(source.content);
    for (const content::RecordPtr& record : source.content.records(content::Kind::Asset)) {
        const auto& asset = static_cast<const content::Asset&>(*record);
        // Validation has already warned of an asset with no hash.
        if (asset.hash.empty())
            continue;
        const schema::Path path = content::RecordId{content::Kind::Asset, asset.key}.path();
        const std::optional<std::string> bytes = source.assetBytes(asset.hash);
        if (!bytes) {
            problems.push_back({path, "Its file is missing. Import it again.", Severity::Warning});
        } else if (const auto readable = media::checkReadable(asset.media, *bytes); !readable) {
            problems.push_back({path, readable.error().message, Severity::Warning});
        }
    }
    std::stable_partition(problems.begin(), problems.end(),
                          [](const schema::Problem& problem) { return problem.severity == Severity::Error; });
    return problems;
}

} // namespace bw::exchange

#include "app/editor/records/record_batches.h"

#include "app/editor/core/new_records.h"
#include "engine/content/keys.h"
#include "engine/content/references.h"

#include <algorithm>
#include <set>

namespace bw::editor {

RecordCopies copiesOf(const content::Content& content, const std::vector<content::RecordId>& originals)
{
    RecordCopies copies;
    content::Content withCopies = content;
    std::map<content::RecordId, std::string> copyKeys;
    int place = 0;
    for (const content::RecordId& original : originals) {
        NewRecord copy = copiedRecord(withCopies, original);
        copy.edit.index = -1;
        content::apply(withCopies, copy.edit).value();
        copyKeys[original] = copy.id.key;
        copies.records.push_back(copy.id);
        place = std::max(place, content.indexOf(original.kind, original.key) + 1);
    }
    for (const content::RecordId& copy : copies.records) {
        std::set<content::RecordId> named;
        for (content::Reference& reference : content::referencesFrom(withCopies, copy)) {
            if (copyKeys.contains(reference.target))
                named.insert(std::move(reference.target));
        }
        for (const content::RecordId& original : named) {
            for (const content::Edit& edit : content::relinkEdits(withCopies, original, copyKeys[original], {copy}))
                content::apply(withCopies, edit).value();
        }
        const content::KindInfo& kind = content::info(copy.kind);
        copies.edits.push_back(content::Edit::insert({std::string(kind.key)}, place++,
                                                     kind.encode(*withCopies.find(copy.kind, copy.key))));
    }
    return copies;
}

std::vector<content::Edit> movingEdits(const content::Content& content, const std::vector<content::RecordId>& records,
                                       int places)
{
    std::vector<content::Edit> edits;
    if (records.empty())
        return edits;
    const content::Kind kind = records.front().kind;
    std::vector<int> positions;
    positions.reserve(records.size());
    for (const content::RecordId& record : records)
        positions.push_back(content.indexOf(kind, record.key));
    // The record in front moves first, which leaves the positions of the others as they were.
    const bool goesUp = places < 0;
    std::sort(positions.begin(), positions.end(),
              [goesUp](int one, int other) { return goesUp ? one < other : one > other; });
    int limit = goesUp ? 0 : static_cast<int>(content.records(kind).size()) - 1;
    for (const int from : positions) {
        const int to = goesUp ? std::max(from + places, limit) : std::min(from + places, limit);
        limit = goesUp ? to + 1 : to - 1;
        if (to != from)
            edits.push_back(content::Edit::move({std::string(content::info(kind).key)}, from, to));
    }
    return edits;
}

} // namespace bw::editor

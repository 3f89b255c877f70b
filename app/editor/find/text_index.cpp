#include "app/editor/find/text_index.h"

#include "app/editor/find/record_texts.h"
#include "engine/parallel/parallel.h"

#include <unordered_map>

namespace bw::editor {
namespace {

bool namesTheRecord(const schema::Path& withinRecord)
{
    return withinRecord.front() == "name" || withinRecord.front() == "tags";
}

bool holdsQuery(std::string_view folded, const SearchQuery& query, bool asPhrase)
{
    return query.wordsInFolded(folded) == query.all() && query.isPhraseIn(folded) == asPhrase;
}

bool anyHoldsQuery(std::string_view texts, const SearchQuery& query, bool asPhrase)
{
    if (query.wordsInFolded(texts) != query.all())
        return false;
    for (; !texts.empty(); texts.remove_prefix(texts.find('\0') + 1)) {
        if (holdsQuery(texts.substr(0, texts.find('\0')), query, asPhrase))
            return true;
    }
    return false;
}

} // namespace

std::vector<TextIndex::Match> TextIndex::find(const content::Content& content, const SearchQuery& query,
                                              std::size_t most)
{
    std::vector<Match> found;
    update(content);
    for (const bool asPhrase : {true, false}) {
        for (const content::KindInfo& kind : content::kinds()) {
            for (const Entry& entry : m_entries[static_cast<std::size_t>(kind.kind)]) {
                if (found.size() == most)
                    return found;
                if (!anyHoldsQuery(entry.folded, query, asPhrase))
                    continue;
                const content::RecordId id{kind.kind, entry.record->key};
                forEachText(content, id, [&](const schema::Path& path, const schema::ValueLocation& site) {
                    const std::string& text = site.value->text();
                    if (found.size() < most && !namesTheRecord(path)
                        && holdsQuery(foldedForSearch(text), query, asPhrase))
                        found.push_back({schema::joined(id.path(), path), text});
                });
            }
        }
    }
    return found;
}

void TextIndex::update(const content::Content& content)
{
    for (const content::KindInfo& kind : content::kinds())
        updateKind(content, kind.kind);
}

void TextIndex::updateKind(const content::Content& content, content::Kind kind)
{
    const content::Records& records = content.records(kind);
    std::vector<Entry>& entries = m_entries[static_cast<std::size_t>(kind)];
    entries.resize(std::max(entries.size(), records.size()));

    // A record that is not where it was may only have moved.
    std::unordered_map<content::RecordPtr, std::string> displaced;
    std::vector<std::size_t> stale;
    for (std::size_t position = 0; position < entries.size(); ++position) {
        if (position < records.size() && entries[position].record == records[position])
            continue;
        if (entries[position].record)
            displaced.emplace(std::move(entries[position].record), std::move(entries[position].folded));
        if (position < records.size())
            stale.push_back(position);
    }
    entries.resize(records.size());
    parallel::parallelFor(std::ssize(stale), {.batchSize = 64}, [&](parallel::Worker& worker) {
        while (const auto index = worker.next()) {
            Entry& entry = entries[stale[*index]];
            entry = {records[stale[*index]], {}};
            if (const auto known = displaced.find(entry.record); known != displaced.end()) {
                entry.folded = std::move(known->second);
                continue;
            }
            forEachText(content, {kind, entry.record->key},
                        [&](const schema::Path& path, const schema::ValueLocation& site) {
                            if (!namesTheRecord(path))
                                entry.folded.append(foldedForSearch(site.value->text())).push_back('\0');
                        });
        }
    });
}

} // namespace bw::editor

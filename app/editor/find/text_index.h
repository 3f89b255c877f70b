#pragma once

#include "app/editor/find/search_query.h"

#include <array>

namespace bw::editor {

// Finds text anywhere in a project. Reading every record is too slow for each keystroke, so it keeps each record's text
// from one search to the next, and reads only those that have changed.
class TextIndex {
public:
    struct Match {
        schema::Path path;
        std::string text;
    };

    // The first `most` texts that hold every word. Those that hold them as a phrase come first. Names and tags are left
    // out, since a search finds the record itself by those.
    std::vector<Match> find(const content::Content& content, const SearchQuery& query, std::size_t most);
    // Reads the records that have changed. `find` does this too.
    void update(const content::Content& content);

private:
    struct Entry {
        content::RecordPtr record;
        std::string folded; // Each text ends in a null character.
    };

    void updateKind(const content::Content& content, content::Kind kind);

    std::array<std::vector<Entry>, content::kindCount> m_entries;
};

} // namespace bw::editor

#pragma once

#include "engine/content/record.h"
#include "engine/content/shared_list.h"

#include <cstdint>

namespace bw::content {

// Where each key stands in a list of records. It is one array with no keys of its own, because an edit that adds,
// removes or renames a record copies it, and a node for each key would make that slow in a large project.
class KeyIndex {
public:
    // -1 if there is none.
    int find(const SharedList<RecordPtr>& records, std::string_view key) const;

    void add(std::string_view key, int position);
    void remove(std::string_view key, int position);
    // Moves every position from `first` on.
    void shift(int first, int by);

private:
    struct Slot {
        std::uint32_t hash = 0;
        int position = -1;
    };

    std::size_t wrapped(std::size_t slot) const { return slot & (m_slots.size() - 1); }
    void place(Slot entry);

    SharedList<Slot> m_slots = SharedList<Slot>(8); // A power of two, at most half full, probed in a line.
    std::size_t m_count = 0;
};

} // namespace bw::content

#pragma once

#include <string_view>

namespace bw::schema {

// Room for steps at their deepest, a question's answers taking four levels each.
inline constexpr std::size_t deepestJson = 300;

// Finds a list that is too long by skimming JSON, which takes no memory and a fraction of the time of parsing it.
class ListGauge {
public:
    // It measures the lists at this depth, the outermost value being at 1.
    ListGauge(int depth, std::size_t mostItems);

    // Takes the text in pieces, cut anywhere. False once a list has been too long.
    bool skim(std::string_view piece);

private:
    int m_measuredDepth;
    std::size_t m_mostItems;
    std::size_t m_items = 0; // In the last value at that depth; 0 if it is an object.
    std::ptrdiff_t m_depth = 0;
    bool m_inText = false;
    bool m_escaped = false;
};

} // namespace bw::schema

#include "app/exchange/writeback/core/pairing.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

bool areOfOneSort(const Value& one, const Value& other)
{
    return one.isObject() && other.isObject() && one["type"] == other["type"] && one["code"] == other["code"];
}

class Pairing {
public:
    std::vector<int> partners;

    Pairing(const List& before, const List& after)
        : partners(before.size(), unpaired)
        , m_before(before)
        , m_after(after)
        , m_isTaken(after.size())
    {
    }

    void pairEqualEnds()
    {
        const std::size_t shorter = std::min(m_before.size(), m_after.size());
        std::size_t head = 0;
        for (; head < shorter && m_before[head] == m_after[head]; ++head)
            pair(head, head);
        for (std::size_t back = 1;
             head + back <= shorter && m_before[m_before.size() - back] == m_after[m_after.size() - back]; ++back)
            pair(m_before.size() - back, m_after.size() - back);
    }

    // Pairs an item with the one that stands where it stood: just after its predecessor's partner.
    template <class Test>
    void pairInPlace(const Test& fit)
    {
        std::size_t place = 0;
        for (std::size_t index = 0; index < m_before.size(); ++index) {
            if (place < m_after.size() && mayPair(index, place) && fit(m_before[index], m_after[place]))
                pair(index, place);
            if (partners[index] != unpaired)
                place = partners[index] + 1;
        }
    }

    template <class Test>
    void pairAnywhere(const Test& fit)
    {
        for (std::size_t index = 0; index < m_before.size(); ++index) {
            for (std::size_t place = 0; partners[index] == unpaired && place < m_after.size(); ++place) {
                if (mayPair(index, place) && fit(m_before[index], m_after[place]))
                    pair(index, place);
            }
        }
    }

private:
    bool mayPair(std::size_t index, std::size_t place) const
    {
        return partners[index] == unpaired && !m_isTaken[place];
    }

    void pair(std::size_t index, std::size_t place)
    {
        partners[index] = static_cast<int>(place);
        m_isTaken[place] = true;
    }

    const List& m_before;
    const List& m_after;
    std::vector<bool> m_isTaken;
};

} // namespace

std::vector<int> pairUp(const List& before, const List& after)
{
    Pairing pairing(before, after);
    pairing.pairEqualEnds();
    pairing.pairAnywhere(std::equal_to<>());
    pairing.pairInPlace(haveSameSubject);
    pairing.pairAnywhere(haveSameSubject);
    pairing.pairInPlace(areOfOneSort);
    return pairing.partners;
}

std::vector<int> reversedPairs(const std::vector<int>& pairs, std::size_t count)
{
    std::vector<int> reversed(count, unpaired);
    for (int index = 0; index < std::ssize(pairs); ++index) {
        if (pairs[index] != unpaired)
            reversed[pairs[index]] = index;
    }
    return reversed;
}

bool haveSameSubject(const Value& one, const Value& other)
{
    // Both RPG Maker's names and ours.
    constexpr std::array subjects{"dataId", "kind",    "skillId", "enemyId",   "conditionType", "skill", "enemy",
                                  "state",  "element", "item",    "equipment", "stat",          "pool",  "hero"};
    return areOfOneSort(one, other)
        && std::all_of(subjects.begin(), subjects.end(), [&](const char* key) { return one[key] == other[key]; });
}

} // namespace bw::exchange::writeback

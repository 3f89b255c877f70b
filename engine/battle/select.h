#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Some battlers, kept off the heap. One may be there twice.
class Selection {
public:
    // Leaves the arrays unwritten, which `= default` would not under {}.
    Selection() { } // NOLINT(modernize-use-equals-default)

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    int operator[](int index) const { return m_battlers[index]; }
    // Its place in State::targets, or none.
    int targetAt(int index) const { return m_targets[index]; }
    const int* begin() const { return m_battlers.data(); }
    const int* end() const { return m_battlers.data() + m_size; }

    void add(int battler, int target = none)
    {
        m_battlers[m_size] = battler;
        m_targets[m_size++] = target;
    }
    void clear() { m_size = 0; }
    void keepOnly(int index)
    {
        keep(0, index);
        m_size = 1;
    }

    template <class Keeps>
    void keepIf(Keeps keeps)
    {
        int kept = 0;
        for (int index = 0; index < m_size; ++index) {
            if (keeps(m_battlers[index]))
                keep(kept++, index);
        }
        m_size = kept;
    }

private:
    void keep(int at, int index)
    {
        m_battlers[at] = m_battlers[index];
        m_targets[at] = m_targets[index];
    }

    std::array<int, content::mostBattlers> m_battlers;
    std::array<int, content::mostBattlers> m_targets;
    int m_size = 0;
};

// The group's members of the right standing that pass the filter.
Selection gather(const View& view, const SelectorDef& selector, const Scope& scope);
// Keeps as many as the selector picks. "Chosen" keeps the first.
void narrow(const View& view, Selection& selection, const SelectorDef& selector, const Scope& scope);

inline bool stands(const Battler& battler, content::Standing standing)
{
    return standing == content::Standing::Either || battler.fallen == (standing == content::Standing::Fallen);
}

// Whether it is simply the user, as most payers are.
inline bool isPlainUser(const SelectorDef& selector)
{
    return selector.group == content::Group::User && selector.pick == content::Pick::All && !selector.filter.present;
}

inline Selection select(const View& view, const SelectorDef& selector, const Scope& scope)
{
    Selection selection = gather(view, selector, scope);
    if (selector.pick != content::Pick::All)
        narrow(view, selection, selector, scope);
    return selection;
}

void keepWhere(const View& view, Selection& selection, const Expression& filter, Scope scope);

// These give a position in a selection that is not empty. Ties go to the earlier.
int drawByWeight(const View& view, const Selection& selection);
int weakestOf(const View& view, const Selection& selection);
int bestOf(const View& view, const Selection& selection, const Expression& score, Scope scope);

} // namespace bw::battle

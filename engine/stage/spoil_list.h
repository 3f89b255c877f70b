#pragma once

#include "engine/stage/scene.h"

namespace bw::stage {

struct SpoilRow {
    enum class Kind : std::uint8_t { Experience, Skill, Recruit, Loot };

    Kind kind = Kind::Loot;
    std::string text; // For experience: the news of a level gained, or blank.
    int battler = none;
    double gained = 0; // Experience,
    double total = 0; // with that.
    int level = 0; // Likewise.

    // In lines of text.
    int height() const { return kind == Kind::Experience || kind == Kind::Recruit ? 2 : 1; }
};

// What a victory has brought: each hero's experience and new skills, then recruits, then money and items.
struct SpoilList {
    static constexpr int mostLines = 14;

    SpoilList(const battle::Ruleset& rules, const Scene& scene);

    // One past the last row that fits, with this one at the top.
    int pageEnd(int top) const;
    // The furthest that it scrolls.
    int lastTop() const;

    std::vector<SpoilRow> rows;
};

} // namespace bw::stage

#include "engine/wording/party_changes.h"

#include "engine/wording/phrases.h"
#include "engine/wording/refusals.h"

#include <fmt/format.h>

namespace bw::wording {

std::string refusalText(const route::Camp& camp, const route::PartyChange& change, const route::ChangeRefusal& refusal)
{
    using Why = route::ChangeRefusal::Why;
    const battle::Ruleset& rules = camp.battle().rules();
    const content::Words& words = wordsOf(rules);
    switch (refusal.why) {
    case Why::CannotWear:
        return fill(words.cannotWear, {{"actor", titleOrKey(rules.content, content::Kind::Hero, change.hero)}});
    case Why::OnlyInFights:
        return words.notBetweenFights;
    case Why::Unusable:
        return refusalText(rules, Names::now(camp.battle()), refusal.unusable, refusal.action);
    case Why::NoEffect:
        return words.noEffect;
    case Why::NobodyStands:
        return words.nobodyStands;
    case Why::NotNow:
    case Why::NotHeld:
        break;
    }
    return words.notOffered;
}

std::string changeText(const content::Content& content, const route::PartyChange& change)
{
    using content::Kind;
    const std::string hero = titleOrKey(content, Kind::Hero, change.hero);
    const std::string target = titleOrKey(content, Kind::Hero, change.target);
    switch (change.kind) {
    case route::PartyChange::Kind::Equip:
        return fmt::format("{} equips {}", hero, titleOrKey(content, Kind::Equipment, change.key));
    case route::PartyChange::Kind::Unequip:
        return fmt::format("{} takes off {}", hero, titleOrKey(content, Kind::Equipment, change.key));
    case route::PartyChange::Kind::Swap:
        return fmt::format("{} swaps places with {}", hero, target);
    default:
        const Kind kind = change.kind == route::PartyChange::Kind::UseItem ? Kind::Item : Kind::Skill;
        return fmt::format("{} uses {}{}", hero, titleOrKey(content, kind, change.key),
                           target.empty() ? "" : " on " + target);
    }
}

const char* changeKey(route::PartyChange::Kind kind)
{
    return std::array{"equip", "unequip", "use_skill", "use_item", "swap"}.at(static_cast<std::size_t>(kind));
}

} // namespace bw::wording

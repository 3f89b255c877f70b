#include "engine/lab/remedy.h"

#include "engine/lab/worth.h"

namespace bw::lab {

std::optional<Remedy> remedyOf(const battle::Ruleset& rules, int action)
{
    const content::Usable& record = *rules.actions[action].record;
    if (record.area > 0 && !rules.field.empty())
        return std::nullopt;
    Remedy remedy;
    for (const content::Step& step : record.steps) {
        const auto* heal = std::get_if<content::HealStep>(&step.held());
        const auto* cure = std::get_if<content::RemoveStateStep>(&step.held());
        if (heal && heal->who.group == content::Group::Targets) {
            remedy.life = remedy.life || !heal->pool || heal->pool.key == rules.options->life.key;
            for (int pool = 0; pool < std::ssize(rules.pools); ++pool) {
                if (pool != rules.lifePool && rules.pools[pool].record->key == heal->pool.key)
                    remedy.otherPools.push_back(pool);
            }
        } else if (cure && cure->who.group == content::Group::Targets) {
            remedy.everyState = remedy.everyState || cure->every;
            for (int state = 0; state < std::ssize(rules.states); ++state) {
                if (rules.states[state].record->key == cure->state.key)
                    remedy.states.push_back(state);
            }
        } else if (!std::holds_alternative<content::PoseStep>(step.held())
                   && !std::holds_alternative<content::AnimationStep>(step.held())
                   && !std::holds_alternative<content::SoundStep>(step.held())) {
            return std::nullopt;
        }
    }
    return remedy;
}

battle::BattlerSet thoseWhoNeed(const battle::View& view, const Remedy& remedy, int user, battle::BattlerSet among)
{
    battle::BattlerSet needy = among - view.state.census.heroes;
    for (const int pool : remedy.otherPools) {
        if (view.poolRate(user, pool) < comfortableLife)
            needy.put(user, true);
    }
    if (remedy.life) {
        for (const int hero : among - needy)
            needy.put(hero, view.lifeRate(hero) < comfortableLife);
    }
    for (const battle::ActiveState& active : view.state.activeStates) {
        if (remedy.everyState || battle::contains(remedy.states, active.state))
            needy.put(active.battler, true);
    }
    return needy & among;
}

} // namespace bw::lab

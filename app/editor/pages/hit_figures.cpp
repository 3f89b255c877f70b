#include "app/editor/pages/hit_figures.h"

#include "app/editor/pages/user_and_target.h"
#include "engine/lab/analysis/arena.h"

#include <cmath>

namespace bw::editor {

using content::Kind;

QVariantList HitFigures::evaluateTraced()
{
    m_amount.clear();
    m_working.clear();
    m_afterStages.clear();
    QVariantList stages = tryIt();
    emit tried();
    return stages;
}

QVariantList HitFigures::tryIt()
{
    lab::ArenaPlan plan{.level = chosenNumber("level", 0), .action = record()};
    if (record().kind == Kind::Rules) {
        plan.rules = record().key;
        plan.action = chosenRecord("action", {Kind::Skill, Kind::Item},
                                   {Kind::Skill, resolved<content::Rules>(plan.rules)->attack.key});
    }
    const auto usable = std::static_pointer_cast<const content::Usable>(content::resolved(content(), *plan.action));
    if (!usable)
        return showFailure(tr("Make a skill, and its damage will be worked out here."));

    const UserAndTarget pair =
        userAndTarget(form().project(), *plan.action, std::bind_front(&HitFigures::chosenRecord, this));
    const content::RecordId& user = pair.user;
    const content::RecordId& target = pair.target;
    m_onSelf = usable->targets.group == content::Group::User;
    if (user.key.empty() || target.key.empty())
        return showFailure(tr("Make a hero and an enemy, and it will be tried on them here."));

    (user.kind == Kind::Hero ? plan.heroes : plan.enemies).push_back(user.key);
    if (target != user)
        (target.kind == Kind::Hero ? plan.heroes : plan.enemies).push_back(target.key);
    const auto arena = lab::arena(content(), plan);
    if (!arena)
        return showFailure(arena.error());

    const int standIn = arena->battlerCount() - 1;
    const int from = user.kind == Kind::Hero ? 0 : standIn - static_cast<int>(plan.enemies.size());
    const int to = target.kind == Kind::Hero ? static_cast<int>(plan.heroes.size()) - 1 : standIn - 1;
    const int action = lab::arenaAction(*arena);
    const auto use = lab::rollUse(*arena, from, action, to);
    if (!use)
        return showFailure(use.error());
    if (use->firstHit.formula.empty())
        return showFailure(tr("It neither damages nor heals this target."));
    return describe(*arena, *use, lab::measureRepeatedAttack(*arena, from, action, to), to);
}

QVariantList HitFigures::describe(const battle::Battle& arena, const lab::RolledUse& use,
                                  const lab::RepeatedAttack& blow, int target)
{
    const lab::ExplainedHit& hit = use.firstHit;
    const battle::Ruleset& rules = arena.rules();
    const double total = blow.damage != 0 ? blow.damage : hit.value;
    const double life = arena.poolMax(target, rules.lifePool);
    m_amount = figure(std::abs(total));
    m_heals = total < 0;
    m_share = life > 0 ? std::min(1.0, std::abs(blow.damage) / life) : 0;

    QStringList outcome;
    if (blow.damage != 0)
        outcome << tr("%1% of its %2 %3")
                       .arg(figure(std::round(m_share * 100)), figure(life),
                            toQt(rules.pools[rules.lifePool].record->title()));
    if (blow.uses > 0)
        outcome << (blow.uses == 1 ? tr("falls at once") : tr("falls in %n use(s)", nullptr, blow.uses));
    m_outcome = outcome.join(" · ");

    QStringList spread;
    if (use.least != use.most)
        spread << tr("rolls from %1 to %2").arg(figure(use.least), figure(use.most));
    if (use.mostCritical > 0)
        spread << tr("up to %1 if critical").arg(figure(use.mostCritical));
    if (total != hit.value)
        spread << tr("%1 in its first hit").arg(figure(std::abs(hit.value)));
    m_spread = spread.join(" · ");

    QStringList inputs;
    for (const auto& [name, value] : hit.inputs)
        inputs << toQt(name) + " = " + figure(value);
    m_working = toQt(hit.formula) + "  =  " + figure(hit.stages.front().value)
        + (inputs.isEmpty() ? "" : "\n" + inputs.join(",  "));

    QVariantList changes;
    std::size_t next = 1;
    for (const battle::DamageStageDef& stage : rules.stages) {
        const bool applies = stage.applies != (hit.value < 0 ? content::Applies::Damage : content::Applies::Healing);
        if (!applies || next >= hit.stages.size() || hit.stages[next].name != stage.name) {
            m_afterStages << QString();
            continue;
        }
        m_afterStages << figure(hit.stages[next].value);
        if (m_afterStages.back() != figure(hit.stages[next - 1].value))
            changes << QVariantMap{{"name", toQt(stage.name)}, {"value", m_afterStages.back()}};
        ++next;
    }
    // The remaining stages belong to reactions to the hit.
    for (; next < hit.stages.size(); ++next)
        changes << QVariantMap{{"name", toQt(hit.stages[next].name)}, {"value", figure(hit.stages[next].value)}};
    return changes;
}

} // namespace bw::editor

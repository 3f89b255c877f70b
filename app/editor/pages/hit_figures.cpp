#include "app/editor/pages/hit_figures.h"

#include "engine/lab/arena.h"

#include <cmath>

namespace bw::editor {
namespace {

using content::Kind;

// Rather than only dropping it.
bool enemyPerforms(const content::Content& content, const content::RecordId& enemy, const content::RecordId& action)
{
    const std::vector<content::Reference> references = content::referencesFrom(content, enemy);
    return std::any_of(references.begin(), references.end(), [&](const content::Reference& each) {
        return each.target == action && !schema::startsWith(each.path, enemy.path() / "drops");
    });
}

// A battler that has the skill, directly or through its class; heroes before enemies.
content::RecordId likelyUser(const Project& project, const content::RecordId& action)
{
    content::RecordId enemy;
    bool isInMenu = false;
    for (const content::RecordId& user : project.otherUsersOf(action)) {
        if (user.kind == Kind::Hero)
            return user;
        for (const content::RecordId& pupil :
             user.kind == Kind::Class ? project.otherUsersOf(user) : std::vector<content::RecordId>()) {
            if (pupil.kind == Kind::Hero)
                return pupil;
        }
        isInMenu = isInMenu || user.kind == Kind::Menu || user.kind == Kind::Rules;
        if (user.kind == Kind::Enemy && enemy.key.empty() && enemyPerforms(project.content(), user, action))
            enemy = user;
    }
    return isInMenu ? content::RecordId() : enemy;
}

bool aimsAtOwnSide(content::Group group, bool userIsHero)
{
    using content::Group;
    if (group == Group::Heroes || group == Group::Hero || group == Group::Reserve)
        return userIsHero;
    if (group == Group::Enemies || group == Group::Enemy)
        return !userIsHero;
    return group == Group::User || group == Group::Allies || group == Group::OtherAllies;
}

} // namespace

QVariantList HitFigures::workOut()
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
        return giveUp(tr("Make a skill, and its damage will be worked out here."));

    const content::RecordId user = chosenRecord("user", {Kind::Hero, Kind::Enemy},
                                                likelyUser(form().project(), *plan.action), toQt(plan.action->key));
    const bool isFriendly = aimsAtOwnSide(usable->targets.group, user.kind == Kind::Hero);
    const bool atHero = isFriendly == (user.kind == Kind::Hero);
    const content::RecordId target =
        chosenRecord("target", {atHero ? Kind::Hero : Kind::Enemy, atHero ? Kind::Enemy : Kind::Hero},
                     isFriendly ? user : content::RecordId(), atHero ? "Hero" : "Enemy");
    if (user.key.empty() || target.key.empty())
        return giveUp(tr("Make a hero and an enemy, and it will be tried on them here."));

    (user.kind == Kind::Hero ? plan.heroes : plan.enemies).push_back(user.key);
    if (target.kind == Kind::Enemy || target != user)
        (target.kind == Kind::Hero ? plan.heroes : plan.enemies).push_back(target.key);
    const auto arena = lab::arena(content(), plan);
    if (!arena)
        return giveUp(arena.error());

    const int standIn = arena->battlerCount() - 1;
    const int from = user.kind == Kind::Hero ? 0 : standIn - static_cast<int>(plan.enemies.size());
    const int to = target.kind == Kind::Hero ? static_cast<int>(plan.heroes.size()) - 1 : standIn - 1;
    const int action = lab::arenaAction(*arena);
    const auto use = lab::rollUse(*arena, from, action, to);
    if (!use)
        return giveUp(use.error());
    if (use->firstHit.formula.empty())
        return giveUp(tr("It neither damages nor heals this target."));
    return describe(*arena, *use, lab::measureBlow(*arena, from, action, to), to);
}

QVariantList HitFigures::describe(const battle::Battle& arena, const lab::RolledUse& use, const lab::Blow& blow,
                                  int target)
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
        outcome << (blow.uses == 1 ? tr("falls at once") : tr("falls in %1 uses").arg(blow.uses));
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
    for (const battle::StageDef& stage : rules.stages) {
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
    // What is left are reactions to the hit.
    for (; next < hit.stages.size(); ++next)
        changes << QVariantMap{{"name", toQt(hit.stages[next].name)}, {"value", figure(hit.stages[next].value)}};
    return changes;
}

} // namespace bw::editor

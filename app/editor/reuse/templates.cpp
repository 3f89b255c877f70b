#include "app/editor/reuse/templates.h"

#include "engine/content/records/enemy.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/rules.h"
#include "engine/content/records/skill.h"
#include "engine/content/records/state.h"
#include "engine/content/references.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace bw::editor {
namespace {

template <class T>
NewRecord fromTemplate(const content::Content& project, T record, const QString& name)
{
    if constexpr (std::is_base_of_v<content::Usable, T>)
        record.needsSight = true;
    return namedRecord(project, T::kind, content::info(T::kind).encode(record),
                       unusedName(project, T::kind, name.toStdString()));
}

template <class T>
std::shared_ptr<const T> resolvedAs(const content::Content& project, const std::string& key)
{
    return std::static_pointer_cast<const T>(content::resolved(project, {T::kind, key}));
}

std::shared_ptr<const content::Pool> lifePoolOf(const content::Content& project)
{
    const auto* rules = project.first<content::Rules>();
    return rules ? resolvedAs<content::Pool>(project, rules->life.key) : nullptr;
}

// A share of the target's full life, or a fixed amount where there is no life pool yet.
std::string shareOfLife(const content::Content& project, const std::string& divisor)
{
    const auto life = lifePoolOf(project);
    return "Math.ceil(" + (life ? "b." + life->key + "Max" : std::string("100")) + " / " + divisor + ")";
}

// A cost from the first pool that is not life and starts full, such as mana.
std::vector<content::Cost> usualCosts(const content::Content& project, const std::string& amount)
{
    const auto life = lifePoolOf(project);
    for (const content::RecordPtr& record : project.records(content::Kind::Pool)) {
        if ((!life || record->key != life->key) && !resolvedAs<content::Pool>(project, record->key)->start)
            return {content::PoolCost{{amount}, {record->key}}};
    }
    return {};
}

// The plain attack, harder by this factor. Its formula and its animation are sure to suit the project.
content::Skill harderAttack(const content::Content& project, const std::string& factor)
{
    const auto* rules = project.first<content::Rules>();
    const auto plain = rules ? resolvedAs<content::Skill>(project, rules->attack.key) : nullptr;
    content::Skill skill;
    skill.steps.emplace_back(content::PoseStep{});
    content::DamageStep damage;
    for (const content::Step& step : plain ? plain->steps : content::Steps()) {
        if (std::holds_alternative<content::AnimationStep>(step.held()))
            skill.steps.push_back(step);
        else if (const auto* hit = std::get_if<content::DamageStep>(&step.held()))
            damage.amount = hit->amount;
    }
    // A formula of several statements cannot stand in brackets.
    if (damage.amount.text.find_first_of(";{\n") == std::string::npos
        && damage.amount.text.find("//") == std::string::npos)
        damage.amount.text = "(" + damage.amount.text + ") * " + factor;
    skill.steps.emplace_back(damage);
    skill.variance = 10;
    skill.canCrit = true;
    return skill;
}

content::HealStep healingStep(const content::Content& project)
{
    content::HealStep heal;
    heal.amount.text = shareOfLife(project, "3");
    return heal;
}

std::vector<NewRecord> attackTemplate(const content::Content& project)
{
    content::Skill skill = harderAttack(project, "1.5");
    skill.description.text = QObject::tr("A heavy blow to one foe.").toStdString();
    skill.costs = usualCosts(project, "4");
    return {fromTemplate(project, skill, QObject::tr("Heavy blow"))};
}

std::vector<NewRecord> healTemplate(const content::Content& project)
{
    content::Skill skill;
    skill.description.text = QObject::tr("Restores a third of an ally's life.").toStdString();
    skill.targets.group = content::Group::Allies;
    skill.hitKind = content::HitKind::Certain;
    skill.costs = usualCosts(project, "5");
    skill.steps.emplace_back(content::PoseStep{.pose = content::Pose::Cast});
    skill.steps.emplace_back(healingStep(project));
    return {fromTemplate(project, skill, QObject::tr("Healing touch"))};
}

std::vector<NewRecord> healingItemTemplate(const content::Content& project)
{
    content::Item item;
    item.description.text = QObject::tr("Restores a third of an ally's life.").toStdString();
    item.steps.emplace_back(healingStep(project));
    return {fromTemplate(project, item, QObject::tr("Tonic"))};
}

content::State wastingState(const content::Content& project)
{
    content::State state;
    content::DamageStep wear;
    wear.amount.text = shareOfLife(project, "12");
    wear.exact = true;
    state.tick = content::Tick::OwnTurnEnd;
    state.onTick.emplace_back(wear);
    return state;
}

std::vector<NewRecord> wastingTemplate(const content::Content& project)
{
    return {fromTemplate(project, wastingState(project), QObject::tr("Wasting"))};
}

std::vector<NewRecord> mendingTemplate(const content::Content& project)
{
    content::State state;
    content::HealStep heal;
    heal.amount.text = shareOfLife(project, "12");
    heal.exact = true;
    state.tick = content::Tick::OwnTurnEnd;
    state.onTick.emplace_back(heal);
    state.color = {"#6fcf97"};
    return {fromTemplate(project, state, QObject::tr("Mending"))};
}

std::vector<NewRecord> stunTemplate(const content::Content& project)
{
    content::State state;
    state.duration = {"1"};
    state.restriction = content::Restriction::CannotAct;
    state.color = {"#f0d24c"};
    return {fromTemplate(project, state, QObject::tr("Stunned"))};
}

std::vector<NewRecord> statusTemplate(const content::Content& project)
{
    NewRecord blight = fromTemplate(project, wastingState(project), QObject::tr("Blighted"));

    content::Skill skill;
    skill.description.text = QObject::tr("May make one foe waste away for three turns.").toStdString();
    skill.hitKind = content::HitKind::Magical;
    skill.costs = usualCosts(project, "3");
    skill.steps.emplace_back(content::PoseStep{.pose = content::Pose::Cast});
    skill.steps.emplace_back(content::AddStateStep{.state = {blight.id.key}, .chance = {"80"}});
    return {fromTemplate(project, skill, QObject::tr("Blight")), std::move(blight)};
}

// The sturdiest enemy that has no phases, with three times its life.
content::Enemy bossBody(const content::Content& project)
{
    const auto life = lifePoolOf(project);
    const auto* lifeStat =
        life ? project.find<content::Stat>(life->maximum.text.substr(life->maximum.text.find('.') + 1)) : nullptr;
    const auto lifeOf = [lifeStat](const content::Enemy& enemy) {
        const auto own = lifeStat ? enemy.stats.find(lifeStat->key) : enemy.stats.end();
        return own != enemy.stats.end() ? own->second : lifeStat ? lifeStat->initial : 0;
    };
    const content::Enemy* model = nullptr;
    for (const content::RecordPtr& record : project.records(content::Kind::Enemy)) {
        const auto& enemy = static_cast<const content::Enemy&>(*record);
        const bool fights = enemy.base.empty() && enemy.phases.empty() && !enemy.ai.empty();
        if (fights && (!model || lifeOf(enemy) > lifeOf(*model)))
            model = &enemy;
    }
    content::Enemy boss;
    if (model) {
        boss.sprite = model->sprite;
        boss.mirrored = model->mirrored;
        boss.scale = std::min(2000.0, std::round(model->scale * 1.4));
        boss.level = model->level;
        boss.stats = model->stats;
        boss.experience = std::min(model->experience, 100000000) * 5;
        boss.money = std::min(model->money, 100000000) * 5;
    }
    if (lifeStat)
        boss.stats[lifeStat->key] = std::min(lifeStat->max, lifeOf(boss) * 3);
    return boss;
}

std::vector<NewRecord> bossTemplate(const content::Content& project)
{
    content::Skill skill = harderAttack(project, "0.8");
    skill.description.text = QObject::tr("Strikes every foe.").toStdString();
    skill.targets.pick = content::Pick::All;
    NewRecord rampage = fromTemplate(project, skill, QObject::tr("Rampage"));

    content::Phase phase;
    phase.name = QObject::tr("Enraged").toStdString();
    phase.steps.emplace_back(content::ShakeStep{});
    phase.steps.emplace_back(content::FlashStep{{"#ff5a3ac0"}});
    phase.steps.emplace_back(
        content::MessageStep{{content::Group::User}, {QObject::tr("Now you have made me angry.").toStdString()}});
    phase.ai = {content::AiRule{}, content::AiRule{.skill = {rampage.id.key}}};

    content::Enemy boss = bossBody(project);
    boss.ai.emplace_back();
    boss.phases.push_back(std::move(phase));
    return {fromTemplate(project, boss, QObject::tr("New boss")), std::move(rampage)};
}

} // namespace

const std::vector<RecordTemplate>& recordTemplates()
{
    using content::Kind;
    static const std::vector<RecordTemplate> all{
        {"attack", Kind::Skill, QObject::tr("Attack skill"), QObject::tr("Half as hard again as the plain attack"),
         attackTemplate},
        {"heal", Kind::Skill, QObject::tr("Healing skill"), QObject::tr("Restores a third of an ally's life"),
         healTemplate},
        {"status", Kind::Skill, QObject::tr("Status skill"), QObject::tr("Comes with a new state that wears life down"),
         statusTemplate},
        {"tonic", Kind::Item, QObject::tr("Healing item"), QObject::tr("Restores a third of an ally's life"),
         healingItemTemplate},
        {"wasting", Kind::State, QObject::tr("Wasting state"),
         QObject::tr("Takes a twelfth of the holder's life each turn"), wastingTemplate},
        {"mending", Kind::State, QObject::tr("Mending state"),
         QObject::tr("Restores a twelfth of the holder's life each turn"), mendingTemplate},
        {"stun", Kind::State, QObject::tr("Stunning state"), QObject::tr("The holder loses its next turn"),
         stunTemplate},
        {"boss", Kind::Enemy, QObject::tr("Two-phase boss"), QObject::tr("Rages at half life, with a skill of its own"),
         bossTemplate},
    };
    return all;
}

} // namespace bw::editor

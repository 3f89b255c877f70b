// What the inspector shows of a battle. Its changes to one are in inspector_tweaks.cpp.

#include "app/editor/preview/inspector.h"

#include "app/editor/core/picker_option.h"
#include "app/editor/core/text.h"
#include "app/editor/preview/preview.h"
#include "engine/battle/ai/ai_rules.h"
#include "engine/battle/ai/rotation.h"
#include "engine/wording/phrases.h"
#include "engine/wording/reason.h"

namespace bw::editor {
namespace {

QString standingNote(const battle::Battle& battle, int index)
{
    const battle::Battler& battler = battle.battler(index);
    QStringList notes;
    if (battler.hero)
        notes << Inspector::tr("level %1").arg(battler.level);
    if (battler.fallen)
        notes << Inspector::tr("fallen");
    if (!battler.fighting())
        notes << (battler.presence == battle::Presence::Hidden ? Inspector::tr("hidden") : Inspector::tr("in reserve"));
    if (battler.phase != battle::none)
        notes << toQt(battle.fighter(index).phases[battler.phase].record->name);
    battle::Rng unused;
    const auto rotation = battle::rotationAmong(battle::ownRules({battle.rules(), battle.state(), unused}, index));
    if (const int next = battle::nextMoveOf(battle.rules(), battle.state(), index); next != battle::none)
        notes << Inspector::tr("rotation at %1 of %2, next: %3")
                     .arg(QString::number(battler.rotationPlace + 1), QString::number(rotation.size()),
                          toQt(battle.rules().actions[next].record->title()));
    if (battler.isCharging())
        notes
            << Inspector::tr("charging %1").arg(toQt(battle.rules().actions[battler.charging.action].record->title()));
    return notes.join(" · ");
}

QVariantList poolsOfBattler(const battle::Battle& battle, int index)
{
    QVariantList pools;
    for (int pool = 0; pool < static_cast<int>(battle.rules().pools.size()); ++pool) {
        const content::Pool& record = *battle.rules().pools[pool].record;
        if (const double maximum = battle.poolMax(index, pool); maximum > 0)
            pools << QVariantMap{{"key", toQt(record.key)},
                                 {"name", toQt(record.title())},
                                 {"value", toQt(wording::number(battle.pool(index, pool)))},
                                 {"maximum", toQt(wording::number(maximum))},
                                 {"share", battle.pool(index, pool) / maximum},
                                 {"color", toQt(record.color.hex)}};
    }
    return pools;
}

QVariantList statesOfBattler(const battle::Battle& battle, int index)
{
    QVariantList states;
    for (const battle::ActiveState& active : battle.activeStates()) {
        if (active.battler != index)
            continue;
        const content::State& record = *battle.rules().states[active.state].record;
        QString name = toQt(record.title());
        if (active.stacks > 1)
            name += QStringLiteral(" ×%1").arg(active.stacks);
        if (record.clock == content::Duration::Frames)
            name += " · " + toQt(wording::clockTime(active.left));
        else if (record.clock != content::Duration::Forever)
            name += Inspector::tr(" · %1 left").arg(active.left);
        states << QVariantMap{{"key", toQt(record.key)}, {"name", name}};
    }
    return states;
}

QVariantList statsOfBattler(const battle::Battle& battle, int index)
{
    QVariantList stats;
    for (int stat = 0; stat < static_cast<int>(battle.rules().stats.size()); ++stat) {
        QString value = toQt(wording::number(battle.stat(index, stat)));
        for (const battle::Buff& buff : battle.state().buffs) {
            if (buff.battler == index && buff.stat == stat)
                value += " (" + toQt(wording::signedNumber(buff.stage)) + u')';
        }
        stats << QVariantMap{{"name", toQt(battle.rules().stats[stat]->title())}, {"value", value}};
    }
    return stats;
}

bool isInspected(const battle::Battle& battle, int index)
{
    const battle::Battler& battler = battle.battler(index);
    return battler.presence != battle::Presence::Gone && (!battler.hero || battler.inParty);
}

} // namespace

Inspector::Inspector(Preview& preview)
    : m_preview(preview)
{
    connect(&preview, &Preview::battleMoved, this, &Inspector::changed);
    connect(&preview, &Preview::changed, this, [this] { complain({}); });
}

QVariantList Inspector::battlers() const
{
    QVariantList battlers;
    if (!m_preview.stage())
        return battlers;
    const battle::Battle& battle = m_preview.stage()->battle();
    const wording::Names names = wording::Names::now(battle);
    for (int index = 0; index < battle.battlerCount(); ++index) {
        if (isInspected(battle, index))
            battlers << QVariantMap{
                {"handle", toQt(battle.handle(index))},     {"name", toQt(names.of(index))},
                {"hero", battle.battler(index).hero},       {"standing", battle.battler(index).alive()},
                {"note", standingNote(battle, index)},      {"pools", poolsOfBattler(battle, index)},
                {"states", statesOfBattler(battle, index)}, {"stats", statsOfBattler(battle, index)}};
    }
    return battlers;
}

QVariantList Inspector::variables() const
{
    QVariantList variables;
    if (!m_preview.stage())
        return variables;
    const battle::Battle& battle = m_preview.stage()->battle();
    const wording::Names names = wording::Names::now(battle);
    const QStringList holds{"number", "switch", "battler", "timer"};
    for (int variable = 0; variable < static_cast<int>(battle.rules().variables.size()); ++variable) {
        const battle::VariableDef& def = battle.rules().variables[variable];
        const auto add = [&](int owner) {
            const QString state = battle.timerRuns(variable) ? tr("running") : tr("stopped");
            const double value = battle.variable(variable, owner);
            variables << QVariantMap{
                {"key", toQt(def.record->key)},
                {"handle", owner == battle::none ? QString() : toQt(battle.handle(owner))},
                {"name", toQt(def.record->title())},
                {"holds", holds[static_cast<int>(def.record->holds)]},
                {"value", toQt(wording::variableText(battle.rules(), names, variable, value))},
                {"note", def.record->holds == content::Holds::Timer ? state : toQt(names.of(owner))}};
        };
        if (def.slot == battle::none)
            add(battle::none);
        for (int owner = 0; def.slot != battle::none && owner < battle.battlerCount(); ++owner) {
            if (isInspected(battle, owner))
                add(owner);
        }
    }
    return variables;
}

QVariantList Inspector::stateOptions() const
{
    QVariantList options;
    if (const stage::Stage* stage = m_preview.stage()) {
        for (const content::RecordPtr& state : stage->battle().rules().content.records(content::Kind::State))
            options << pickerOption(state->key, state->title());
    }
    return options;
}

QVariantList Inspector::otherVariables() const
{
    QVariantList options;
    if (const stage::Stage* stage = m_preview.stage()) {
        const battle::Ruleset& rules = stage->battle().rules();
        for (const content::RecordPtr& variable : rules.content.records(content::Kind::Variable)) {
            const auto isIt = [&variable](const battle::VariableDef& def) { return def.record->key == variable->key; };
            if (std::none_of(rules.variables.begin(), rules.variables.end(), isIt))
                options << pickerOption(variable->key, variable->title());
        }
    }
    return options;
}

QVariantList Inspector::battlerOptions() const
{
    QVariantList options{pickerOption("", tr("Nobody").toStdString())};
    for (const QVariant& battler : battlers())
        options << QVariantMap{{"key", battler.toMap()["handle"]}, {"label", battler.toMap()["name"]}};
    return options;
}

} // namespace bw::editor

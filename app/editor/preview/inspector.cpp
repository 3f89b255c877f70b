#include "app/editor/preview/inspector.h"

#include "app/editor/preview/preview.h"
#include "app/editor/text.h"
#include "engine/schema/conform.h"
#include "engine/schema/table.h"
#include "engine/wording/phrases.h"
#include "engine/wording/reason.h"

namespace bw::editor {
namespace {

using TweakKind = battle::Tweak::Kind;

schema::Result<double> tweakNumber(const QString& typed)
{
    return schema::parseTyped(schema::typeOf<double>(), nullptr, typed.trimmed().toStdString())
        .map([](const schema::Value& value) { return value.number(); });
}

schema::Result<double> tweakSeconds(const QString& typed)
{
    if (!typed.contains(u':'))
        return tweakNumber(typed);
    return tweakNumber(typed.section(u':', 0, 0)).and_then([&typed](double minutes) {
        return tweakNumber(typed.section(u':', 1)).map([minutes](double seconds) { return minutes * 60 + seconds; });
    });
}

QVariantMap inspectorOption(std::string_view key, std::string_view label)
{
    return {{"key", toQt(key)}, {"label", toQt(label)}};
}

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

void Inspector::setPool(const QString& handle, const QString& key, const QString& typed)
{
    const bool percent = typed.trimmed().endsWith(u'%');
    const schema::Result<double> value = tweakNumber(percent ? typed.trimmed().chopped(1) : typed);
    if (!value)
        return complain(toQt(value.error().message));
    if (*value < 0)
        return complain(tr("A pool cannot hold less than 0."));
    apply({TweakKind::Pool, handle.toStdString(), key.toStdString(), *value, percent});
}

void Inspector::addState(const QString& handle, const QString& key)
{
    if (include({content::Kind::State, key.toStdString()}))
        apply({TweakKind::AddState, handle.toStdString(), key.toStdString()});
}

void Inspector::removeState(const QString& handle, const QString& key)
{
    apply({TweakKind::RemoveState, handle.toStdString(), key.toStdString()});
}

void Inspector::setVariable(const QString& handle, const QString& key, const QString& typed)
{
    playthrough::Tweak tweak{TweakKind::Variable, handle.toStdString(), key.toStdString()};
    const auto found = m_preview.stage() ? playthrough::tweakFor(m_preview.stage()->battle(), tweak) : std::nullopt;
    if (!found)
        return;
    const content::Holds holds = m_preview.stage()->battle().rules().variables[found->subject].record->holds;
    if (holds == content::Holds::Battler) {
        tweak.holds = typed.toStdString();
        return apply(tweak);
    }
    const schema::Result<double> value = holds == content::Holds::Timer ? tweakSeconds(typed) : tweakNumber(typed);
    if (!value)
        return complain(toQt(value.error().message));
    tweak.value = *value;
    apply(tweak);
}

void Inspector::includeVariable(const QString& key)
{
    include({content::Kind::Variable, key.toStdString()});
}

bool Inspector::include(const content::RecordId& record)
{
    bool included = false;
    m_preview.alterFight([&](RewindableFight& fight) { included = fight.include(record); });
    if (!included)
        complain(tr("That %1 has errors, or leads to a record that has. Mend them first.").arg(nounFor(record.kind)));
    return included;
}

void Inspector::apply(const playthrough::Tweak& tweak)
{
    const stage::Stage* stage = m_preview.stage();
    if (!stage)
        return;
    const battle::Battle& battle = stage->battle();
    if (!battle.takesTweaks())
        return complain(battle.awaiting() == battle::Awaiting::Answer
                            ? tr("Answer the question on the stage first.")
                            : tr("The battle is over. Drag the timeline back to tweak it."));
    if (const auto found = playthrough::tweakFor(battle, tweak)) {
        battle::Battle tried = battle;
        tried.tweak(*found);
        const std::span<const battle::Event> caused = tried.events().subspan(battle.events().size());
        const QString name = toQt(wording::Names::now(battle).of(found->battler));
        if (!caused.empty() && caused.front().type == battle::EventType::StateResisted)
            return complain(tr("%1 is immune to that state.").arg(name));
        if (caused.empty())
            return complain(battle.battler(found->battler).fallen
                                ? tr("That has no effect on %1, who has fallen.").arg(name)
                                : tr("That would change nothing."));
    }
    m_preview.alterFight([&tweak](RewindableFight& fight) { fight.tweak(tweak); });
}

void Inspector::complain(const QString& complaint)
{
    if (std::exchange(m_complaint, complaint) != complaint)
        emit complaintChanged();
}

QVariantList Inspector::stateOptions() const
{
    QVariantList options;
    if (const stage::Stage* stage = m_preview.stage()) {
        for (const content::RecordPtr& state : stage->battle().rules().content.records(content::Kind::State))
            options << inspectorOption(state->key, state->title());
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
                options << inspectorOption(variable->key, variable->title());
        }
    }
    return options;
}

QVariantList Inspector::battlerOptions() const
{
    QVariantList options{inspectorOption("", tr("Nobody").toStdString())};
    for (const QVariant& battler : battlers())
        options << QVariantMap{{"key", battler.toMap()["handle"]}, {"label", battler.toMap()["name"]}};
    return options;
}

} // namespace bw::editor

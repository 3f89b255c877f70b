// A tester's changes to a running battle, and why one is refused.

#include "app/editor/core/text.h"
#include "app/editor/preview/preview.h"
#include "engine/schema/conform.h"
#include "engine/schema/table.h"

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

} // namespace

void Inspector::setPool(const QString& handle, const QString& key, const QString& typed)
{
    const bool percent = typed.trimmed().endsWith(u'%');
    const schema::Result<double> value = tweakNumber(percent ? typed.trimmed().chopped(1) : typed);
    if (!value)
        return complain(translatedMessage(value.error().message));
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
        return complain(translatedMessage(value.error().message));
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

} // namespace bw::editor

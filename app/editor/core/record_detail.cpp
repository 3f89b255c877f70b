#include "app/editor/core/record_detail.h"

#include "app/editor/core/pictures.h"
#include "app/editor/core/text.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/looks/looks.h"
#include "engine/content/looks/screen.h"
#include "engine/content/records/hero.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/state.h"
#include "engine/content/records/troop.h"
#include "engine/content/references.h"
#include "engine/schema/json.h"
#include "engine/stage/scene/animation.h"
#include "engine/stage/scene/sequence_timing.h"

#include <QObject>
#include <QStringList>

namespace bw::editor {
namespace {

using content::Kind;

// "Slime ×2, Bat"
QString countedNames(QStringList names)
{
    const QStringList all = names;
    names.removeDuplicates();
    for (QString& name : names) {
        if (const qsizetype count = all.count(name); count > 1)
            name += QStringLiteral(" ×%1").arg(count);
    }
    return names.join(", ");
}

// The first two stats that it sets, or the project's first two if it sets none.
QString leadingStats(const content::Content& content, const content::Fighter& fighter)
{
    QStringList parts;
    for (const content::RecordPtr& stat : content.records(Kind::Stat)) {
        const auto own = fighter.stats.find(stat->key);
        const bool isSet = own != fighter.stats.end();
        if ((isSet || fighter.stats.empty()) && parts.size() < 2) {
            const double value = isSet ? own->second : content::resolved<content::Stat>(content, stat->key)->initial;
            parts << toQt(stat->title() + ' ' + schema::numberText(value));
        }
    }
    return parts.join(" · ");
}

QString fieldSummary(const content::Content& content, const content::RecordId& record, std::string_view key)
{
    const content::KindInfo& kind = content::info(record.kind);
    const schema::Field* field = kind.type().field(key);
    return translatedSummary(content, field->type(), field, kind.encode(*content::resolved(content, record))[key]);
}

// A duration's unit after a 1. The choice that names the unit is a plural.
QString unitAfterOne(content::Duration clock, const QString& plural)
{
    switch (clock) {
    case content::Duration::OwnTurns:
        return QObject::tr("1 own turn");
    case content::Duration::BattleTurns:
        return QObject::tr("1 battle turn");
    case content::Duration::Frames:
        return QObject::tr("%n frame(s)", nullptr, 1);
    default:
        return "1 " + plural;
    }
}

// "3 own turns · Cannot act"
QString stateDetail(const content::Content& content, const content::RecordId& id, const content::State& state)
{
    const QString clock = fieldSummary(content, id, "clock");
    QString detail = state.clock == content::Duration::Forever ? clock
        : state.duration.text != "1"                           ? toQt(state.duration.text) + u' ' + clock.toLower()
        : state.clock == content::Duration::UntilOwnTurn       ? QObject::tr("Until its next turn")
                                                               : unitAfterOne(state.clock, clock.toLower());
    if (state.restriction != content::Restriction::None)
        detail += " · " + fieldSummary(content, id, "restriction");
    return detail;
}

// The fallback detail line, for a record that has no note.
QString plainDetail(const content::Content& content, const content::RecordId& id, const content::Record& record)
{
    const auto size = [](const auto& list) { return static_cast<int>(list.size()); };
    switch (id.kind) {
    case Kind::State:
        return stateDetail(content, id, static_cast<const content::State&>(record));
    case Kind::Animation:
        return QObject::tr("%n frame(s)", nullptr, stage::framesOf(static_cast<const content::Animation&>(record)));
    case Kind::Sequence:
        return QObject::tr(
            "%n frame(s)", nullptr,
            static_cast<int>(stage::SequenceTiming(static_cast<const content::Sequence&>(record)).length()));
    case Kind::Background:
        return QObject::tr("%n layer(s)", nullptr, size(static_cast<const content::Background&>(record).layers));
    case Kind::Screen:
        return QObject::tr("%n widget(s)", nullptr, size(static_cast<const content::Screen&>(record).widgets));
    case Kind::Class:
        return QObject::tr("%n skill(s)", nullptr, size(static_cast<const content::Class&>(record).learnings));
    default:
        return {};
    }
}

} // namespace

QString recordDetail(const content::Content& content, const content::RecordId& id)
{
    const content::RecordPtr record = content::resolved(content, id);
    if (!record)
        return {};
    QStringList names;
    switch (id.kind) {
    case Kind::Hero:
        if (const auto& hero = static_cast<const content::Hero&>(*record); hero.heroClass)
            return QObject::tr("%1, level %2")
                .arg(titleOf(content, {Kind::Class, hero.heroClass.key}), QString::number(hero.level));
        [[fallthrough]];
    case Kind::Enemy:
        return leadingStats(content, static_cast<const content::Fighter&>(*record));
    case Kind::Party:
        for (const content::PartyMember& member : static_cast<const content::Party&>(*record).members)
            names << titleOf(content, {Kind::Hero, member.hero.key});
        return countedNames(names);
    case Kind::Troop:
        for (const content::TroopMember& member : static_cast<const content::Troop&>(*record).members)
            names << titleOf(content, {Kind::Enemy, member.enemy.key});
        return countedNames(names);
    case Kind::Skill:
    case Kind::Item:
        return fieldSummary(content, id, "targets");
    case Kind::Menu:
        return fieldSummary(content, id, "kind");
    case Kind::Rules:
        return fieldSummary(content, id, "turns");
    case Kind::Equipment:
        return fieldSummary(content, id, "slot");
    case Kind::Asset:
        return toQt(content.find<content::Asset>(id.key)->file);
    default:
        if (content::keyIsFormulaName(id.kind))
            return toQt(id.key);
        return record->note.empty() ? plainDetail(content, id, *record) : toQt(record->note).section(u'\n', 0, 0);
    }
}

QString titleOf(const content::Content& content, const content::RecordId& id)
{
    const content::RecordPtr record = content.find(id.kind, id.key);
    return record ? toQt(record->title()) : QString();
}

QVariantMap recordOption(const content::Content& content, const content::RecordId& id)
{
    return {{"key", toQt(id.key)}, {"label", titleOf(content, id)}, {"image", thumbnailUrl(content, id)}};
}

} // namespace bw::editor

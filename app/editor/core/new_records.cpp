#include "app/editor/core/new_records.h"

#include "app/editor/core/pixel_sizes.h"
#include "app/editor/core/text.h"
#include "app/exchange/strings/strings.h"
#include "engine/content/keys.h"
#include "engine/content/languages/tags.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/hazard.h"
#include "engine/content/records/menu.h"
#include "engine/content/records/rules.h"
#include "engine/content/records/settings.h"
#include "engine/content/records/troop.h"
#include "engine/content/route_map.h"

#include <QRegularExpression>

#include <QLocale>
#include <algorithm>
#include <cmath>
#include <set>

namespace bw::editor {
namespace {

template <class T, class Fill>
schema::Value filled(Fill fill)
{
    T record;
    fill(record);
    return content::info(T::kind).encode(record);
}

std::string firstKey(const content::Content& content, content::Kind kind)
{
    return content.records(kind).empty() ? std::string() : content.records(kind).front()->key;
}

// The plain attack's formula is the one that is sure to suit this project's stats.
content::DamageStep plainDamage(const content::Content& content)
{
    content::DamageStep damage;
    const auto* rules = content.first<content::Rules>();
    if (const auto* attack = rules ? content.find<content::Skill>(rules->attack.key) : nullptr) {
        for (const content::Step& step : attack->steps) {
            if (const auto* hit = std::get_if<content::DamageStep>(&step.held()))
                damage.amount = hit->amount;
        }
    }
    return damage;
}

content::Troop loneTroop(const content::Content& project, const std::string& enemy)
{
    content::Troop troop;
    troop.background.key = firstKey(project, content::Kind::Background);
    if (enemy.empty())
        return troop;
    troop.members.push_back({{enemy}});
    if (content::settingsOf(project).view == content::View::Front)
        troop.members[0].x = 50;
    return troop;
}

// A sky, and ground for the battlers to stand on.
content::Background plainBackground()
{
    constexpr double horizon = 45;
    content::Background background;
    background.layers.emplace_back(content::GradientLayer{{.bottom = horizon}});
    background.layers.emplace_back(content::GradientLayer{{.top = horizon}, {"#6b6480"}, {"#2c2a3d"}});
    return background;
}

schema::Value startingValue(const content::Content& project, content::Kind kind)
{
    using namespace content;
    switch (kind) {
    case Kind::Skill:
        return filled<Skill>([&](Skill& skill) {
            skill.steps.emplace_back(plainDamage(project));
            skill.needsSight = true;
        });
    case Kind::Item:
        return filled<Item>([](Item& item) {
            item.steps.emplace_back(HealStep{});
            item.needsSight = true;
        });
    case Kind::Hazard:
        return filled<Hazard>([](Hazard& hazard) { hazard.onEnter.emplace_back(DamageStep()); });
    case Kind::Menu:
        return filled<Menu>([](Menu& menu) { menu.entries.emplace_back(AttackEntry{}); });
    case Kind::Bot:
        return filled<Bot>([](Bot& bot) { bot.ai.emplace_back(); });
    case Kind::Enemy:
        return filled<Enemy>([](Enemy& enemy) { enemy.ai.emplace_back(); });
    case Kind::Background:
        return info(kind).encode(plainBackground());
    case Kind::Skin:
        return standardSkinFor(project);
    case Kind::Screen:
        return standardScreenFor(project);
    case Kind::Animation:
        return filled<Animation>([](Animation& animation) { animation.effects.emplace_back(ParticlesEffect{}); });
    case Kind::Troop:
        return info(kind).encode(loneTroop(project, firstKey(project, Kind::Enemy)));
    case Kind::Route:
        return filled<Route>([&](Route& route) { route = startingRoute(project.records(Kind::Troop)); });
    case Kind::Party:
        return filled<Party>([&](Party& party) {
            if (const auto* hero = project.first<Hero>())
                party.members.push_back({{hero->key}});
        });
    case Kind::Rules:
        return filled<Rules>([&](Rules& rules) {
            if (const auto* first = project.first<Rules>())
                rules = *first;
        });
    default:
        return schema::Value::Object{};
    }
}

// It starts after all the others, since two at one threshold would hide each other.
schema::Value nextPhase(const schema::Type& phase, const schema::Value::List& others)
{
    double lowest = 100;
    for (const schema::Value& other : others)
        lowest = std::min(lowest, other["threshold"].number());
    schema::Value item = phase.defaults();
    item.set("name", QObject::tr("Phase %1").arg(others.size() + 2).toStdString());
    item.set("threshold", std::max(1.0, std::floor(lowest / 2)));
    return item;
}

// The tag of the language that has this name in English or in itself, or this tag. Blank if Qt knows none.
std::string tagOfLanguageNamed(const std::string& name)
{
    const QString typed = toQt(name).trimmed();
    for (int index = QLocale::C + 1; index <= QLocale::LastLanguage; ++index) {
        const auto language = static_cast<QLocale::Language>(index);
        std::string tag = QLocale::languageToCode(language).toStdString();
        const auto isTyped = [&typed](const QString& each) { return typed.compare(each, Qt::CaseInsensitive) == 0; };
        if (!tag.empty() && QLocale(language).language() == language
            && (isTyped(QLocale::languageToString(language))
                || isTyped(toQt(exchange::newLanguage(tag)["name"].text()))))
            return tag;
    }
    const std::string tag = content::languageTag(name);
    return !tag.empty() && QLocale(toQt(tag)).language() != QLocale::C ? tag : "";
}

bool hasAutomaticKey(content::Kind kind, const content::Record& record)
{
    const QString plain = toQt(content::freeKey(content::Content(), kind, record.name));
    const QString numbered = QRegularExpression::escape(plain) + "([-_][0-9]+)?";
    return QRegularExpression(QRegularExpression::anchoredPattern(numbered)).match(toQt(record.key)).hasMatch();
}

} // namespace

std::string unusedName(const content::Content& content, content::Kind kind, const std::string& stem)
{
    std::set<std::string_view> taken;
    for (const content::RecordPtr& record : content.records(kind)) {
        if (record->name.starts_with(stem))
            taken.insert(record->name);
    }
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

NewRecord namedRecord(const content::Content& content, content::Kind kind, schema::Value value, const std::string& name)
{
    content::RecordId id{kind, content::freeKey(content, kind, name)};
    value.set("key", id.key);
    value.set("name", name);
    value.erase("number"); // The RPG Maker number identifies the imported original, so a copy must not have it.
    value.erase(content::originKey);
    return {std::move(id), content::Edit::insert({std::string(content::info(kind).key)}, -1, std::move(value))};
}

NewRecord startingRecord(const content::Content& content, content::Kind kind, const std::string& name)
{
    const std::string stem = name.empty() ? QObject::tr("New %1").arg(nounFor(kind)).toStdString() : name;
    return namedRecord(content, kind, startingValue(content, kind), unusedName(content, kind, stem));
}

NewRecord troopOf(const content::Content& content, const std::string& enemy)
{
    constexpr content::Kind kind = content::Kind::Troop;
    return namedRecord(content, kind, content::info(kind).encode(loneTroop(content, enemy)),
                       unusedName(content, kind, content.find(content::Kind::Enemy, enemy)->title()));
}

schema::Value startingItem(const schema::Type& element, const std::string& tag, const schema::Value::List& others)
{
    if (&element == &content::info(content::Kind::Enemy).type().field("phases")->type().element())
        return nextPhase(element, others);
    if (element.shape != schema::Shape::Union)
        return element.defaults();
    schema::Value item = schema::Value::Object{{std::string(schema::tagKey), tag}};
    // A solid layer over the whole stage would seem to have wiped out those behind it.
    const schema::Type& layer = content::info(content::Kind::Background).type().field("layers")->type().element();
    if (&element == &layer && tag != "image" && !others.empty())
        item.set("opacity", 40);
    return item;
}

NewRecord copiedRecord(const content::Content& content, const content::RecordId& original)
{
    const content::RecordPtr record = content.find(original.kind, original.key);
    const std::string stem = QObject::tr("%1 copy").arg(toQt(record->title())).toStdString();
    NewRecord copy = namedRecord(content, original.kind, content::info(original.kind).encode(*record),
                                 unusedName(content, original.kind, stem));
    copy.edit.index = content.indexOf(original.kind, original.key) + 1;
    return copy;
}

std::vector<content::Edit> namingEdits(const content::Content& content, const content::RecordId& record,
                                       const std::string& name, std::vector<content::RecordId> otherUsers)
{
    std::vector edits{content::Edit::set(schema::joined(record.path(), {"name"}), name)};
    std::string key = content::freeKey(content, record.kind, name, record.key);
    const bool followsName = hasAutomaticKey(record.kind, *content.find(record.kind, record.key));
    // Players choose a language by its own name, and their computers by its tag.
    if (const std::string tag = record.kind == content::Kind::Language && followsName ? tagOfLanguageNamed(name) : "";
        !tag.empty() && !content.find(record.kind, tag)) {
        key = tag;
        edits[0].value = exchange::newLanguage(tag)["name"];
    }
    if (key != record.key && followsName) {
        for (content::Edit& edit : content::renameEdits(content, record, key, std::move(otherUsers)))
            edits.push_back(std::move(edit));
    }
    return edits;
}

} // namespace bw::editor

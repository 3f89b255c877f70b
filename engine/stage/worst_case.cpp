#include "engine/stage/worst_case.h"

#include "engine/content/looks/screen.h"
#include "engine/content/placeholder.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/settings.h"
#include "engine/content/records/state.h"
#include "engine/content/records/troop.h"
#include "engine/content/references.h"
#include "engine/wording/phrases.h"

#include <algorithm>

namespace bw::stage {
namespace {

using content::Kind;

template <class T, class Visit>
void forEachRecord(const content::Content& content, Visit visit)
{
    for (const content::RecordPtr& record : content.records(T::kind))
        visit(*content::resolved<T>(content, record->key));
}

// Only the longest few are measured, since a project may have thousands.
std::string widestOf(std::vector<std::string> names, const std::function<double(const std::string&)>& widthOf)
{
    constexpr std::size_t maxMeasured = 32;
    std::stable_sort(names.begin(), names.end(),
                     [](const auto& one, const auto& other) { return one.size() > other.size(); });
    names.resize(std::clamp<std::size_t>(names.size(), 1, maxMeasured));
    return *std::max_element(names.begin(), names.end(),
                             [&](const auto& one, const auto& other) { return widthOf(one) < widthOf(other); });
}

template <class T>
void giveName(content::Content& content, const std::string& key, const std::string& name)
{
    const auto record = content::resolved<T>(content, key);
    if (!record || name.empty())
        return;
    T renamed = *record;
    renamed.name = name;
    renamed.base.clear();
    renamed.overrides.clear();
    content.replace(T::kind, content.indexOf(T::kind, key), std::make_shared<const T>(std::move(renamed)));
}

std::vector<std::string> enemyNamesOn(const content::Content& content, const std::string& screen)
{
    std::vector<std::string> troops = troopsShowing(content, screen);
    if (troops.empty())
        forEachRecord<content::Troop>(content, [&troops](const content::Troop& troop) { troops.push_back(troop.key); });
    std::vector<std::string> names;
    for (const std::string& key : troops) {
        std::map<std::string, int> counts;
        const auto troop = content::resolved<content::Troop>(content, key);
        for (const content::TroopMember& member : troop->members) {
            if (const content::RecordPtr enemy = content.find(Kind::Enemy, member.enemy.key))
                ++counts[enemy->title()];
        }
        for (const auto& [name, count] : counts)
            names.push_back(count > 1 ? wording::fill(content::settingsOf(content).words.namesake,
                                                      {{"name", name}, {"letter", "A"}})
                                      : name);
    }
    return names;
}

} // namespace

void makeWorstCase(content::Content& content, battle::Setup& setup, const std::string& screen,
                   const std::function<double(const std::string&)>& widthOf)
{
    constexpr std::size_t manyStates = 8;
    std::vector<std::string> line;
    forEachRecord<content::Party>(content, [&](const content::Party& party) {
        std::vector<std::string> own;
        for (const content::PartyMember& member : party.members) {
            if (!member.reserve)
                own.push_back(member.hero.key);
        }
        if (own.size() > line.size()) {
            line = std::move(own);
            setup.party = party.key;
        }
    });
    forEachRecord<content::Class>(
        content, [&](const content::Class& each) { setup.level = std::max(setup.level, each.maxLevel); });
    forEachRecord<content::State>(content, [&](const content::State& state) {
        if (state.aura != content::Aura::None && setup.states.size() < manyStates)
            setup.states.push_back(state.key);
    });

    std::vector<std::string> heroNames;
    for (const content::RecordPtr& hero : content.records(Kind::Hero))
        heroNames.push_back(hero->title());
    const std::string heroName = widestOf(std::move(heroNames), widthOf);
    // Two of one name would both get a letter.
    const auto hasIt = [&](const std::string& key) {
        return content.find(Kind::Hero, key) && content.find(Kind::Hero, key)->title() == heroName;
    };
    if (!line.empty() && std::none_of(line.begin(), line.end(), hasIt))
        giveName<content::Hero>(content, line.front(), heroName);

    const auto* first = content.first<content::Troop>();
    const auto own =
        content::resolved<content::Troop>(content, setup.troop.empty() && first ? first->key : setup.troop);
    const auto isSeen = [](const content::TroopMember& member) { return !member.hidden; };
    if (!own || std::none_of(own->members.begin(), own->members.end(), isSeen))
        return;
    // The name goes to a copy of the enemy, so that it gets no second letter from its namesakes.
    content::Troop troop = *own;
    std::string& enemy = std::find_if(troop.members.begin(), troop.members.end(), isSeen)->enemy.key;
    const std::string enemyName = widestOf(enemyNamesOn(content, screen), widthOf);
    const auto isNamedSo = [&](const content::TroopMember& member) {
        const content::RecordPtr record = content.find(Kind::Enemy, member.enemy.key);
        return record && record->title() == enemyName;
    };
    if (const auto model = content::resolved<content::Enemy>(content, enemy);
        model && std::none_of(troop.members.begin(), troop.members.end(), isNamedSo)) {
        enemy = content::addPlaceholder(content, *model);
        giveName<content::Enemy>(content, enemy, enemyName);
    }
    troop.targets.clear();
    setup.troop = content::addPlaceholder(content, std::move(troop));
}

std::vector<std::string> troopsShowing(const content::Content& content, const std::string& screen)
{
    std::vector<std::string> troops;
    forEachRecord<content::Troop>(content, [&](const content::Troop& troop) {
        const auto wide = content::resolved<content::Screen>(
            content, troop.screen ? troop.screen.key : content::settingsOf(content).screen.key);
        if (wide && (wide->key == screen || wide->tall.key == screen))
            troops.push_back(troop.key);
    });
    return troops;
}

std::optional<std::string> firstShownTimer(const content::Content& content)
{
    std::optional<std::string> first;
    forEachRecord<content::Variable>(content, [&first](const content::Variable& variable) {
        if (!first && variable.holds == content::Holds::Timer && variable.shown)
            first = variable.key;
    });
    return first;
}

} // namespace bw::stage

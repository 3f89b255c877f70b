#include "engine/capi/inner/handles.h"
#include "engine/pack/replay_file.h"
#include "engine/pack/save_file.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

using namespace bw;
using namespace bw::capi;

namespace {

// Finds the first thing wrong with a party that a game has written.
class PartyCheck {
public:
    explicit PartyCheck(const bw_pack& pack)
        : m_pack(pack)
    {
    }

    bw_status of(const battle::Carried& party)
    {
        using content::Kind;
        std::set<std::string> heroes;
        for (const battle::Carried::Hero& hero : party.heroes) {
            name(Kind::Hero, hero.key);
            require(heroes.insert(hero.key).second, fmt::format("The hero “{}” is named twice.", hero.key));
            number(hero.key + "'s level", hero.level, 1, content::highestLevel);
            number(hero.key + "'s experience", hero.experience, 0, largest);
            names(Kind::Equipment, hero.equipment);
            names(Kind::Skill, hero.learnt);
            names(Kind::Skill, hero.forgotten);
            if (!hero.heroClass.empty())
                name(Kind::Class, hero.heroClass);
            names(Kind::State, hero.states);
            amounts(Kind::Pool, hero.pools, 0);
            amounts(Kind::Stat, hero.growth, -largest);
            amounts(Kind::State, hero.stacks, 1, content::mostStacks);
            amounts(Kind::State, hero.durations, 0, content::longestDuration);
            for (const auto& [state, source] : hero.sources) {
                name(Kind::State, state);
                name(Kind::Hero, source);
            }
        }
        require(std::any_of(party.heroes.begin(), party.heroes.end(), [](const auto& hero) { return !hero.reserve; }),
                "A party needs a hero who is not in the reserve.");
        number("money", party.money, 0, largest);
        amounts(Kind::Item, party.items, 0, content::maxStock);
        amounts(Kind::Equipment, party.spareEquipment, 0);
        amounts(Kind::Variable, party.variables, -largest);
        names(Kind::Variable, party.runningTimers);
        return m_status;
    }

private:
    static constexpr double largest = 1e15;

    void require(bool holds, const std::string& message)
    {
        if (m_status == BW_OK && !holds)
            m_status = fail(BW_ERROR_ARGUMENT, message);
    }

    void number(const std::string& what, double value, double least, double most)
    {
        require(value >= least && value <= most,
                fmt::format("In the party, {} is {}, and must be from {} to {}.", what, schema::numberText(value),
                            schema::numberText(least), schema::numberText(most)));
    }

    void name(content::Kind kind, const std::string& key)
    {
        if (m_status != BW_OK || m_pack.content.find(kind, key))
            return;
        // The lookup also stores the error message. It succeeds for a number such as "#4", which is refused below.
        if (recordOf(m_pack, kind, key))
            fail(BW_ERROR_NOT_FOUND, fmt::format("A party names records by key, not as “{}”.", key));
        m_status = BW_ERROR_NOT_FOUND;
    }

    void names(content::Kind kind, const std::vector<std::string>& keys)
    {
        for (const std::string& key : keys)
            name(kind, key);
    }

    template <class Number>
    void amounts(content::Kind kind, const std::map<std::string, Number>& byKey, double least, double most = largest)
    {
        for (const auto& [key, amount] : byKey) {
            name(kind, key);
            number(key, amount, least, most);
        }
    }

    const bw_pack& m_pack;
    bw_status m_status = BW_OK;
};

// Drops whatever a later pack no longer has, so that the party's JSON is accepted again.
void leaveBehindWhatIsGone(battle::Carried& party, const content::Content& content)
{
    using content::Kind;
    const auto inList = [&content](Kind kind, std::vector<std::string>& keys) {
        std::erase_if(keys, [&](const std::string& key) { return !content.find(kind, key); });
    };
    const auto inMap = [&content](Kind kind, auto& byKey) {
        std::erase_if(byKey, [&](const auto& entry) { return !content.find(kind, entry.first); });
    };
    for (battle::Carried::Hero& hero : party.heroes) {
        inList(Kind::Equipment, hero.equipment);
        inList(Kind::Skill, hero.learnt);
        inList(Kind::Skill, hero.forgotten);
        inList(Kind::State, hero.states);
        inMap(Kind::Pool, hero.pools);
        inMap(Kind::Stat, hero.growth);
        inMap(Kind::State, hero.stacks);
        inMap(Kind::State, hero.durations);
        inMap(Kind::State, hero.sources);
        if (!content.find(Kind::Class, hero.heroClass))
            hero.heroClass.clear();
    }
    inMap(Kind::Item, party.items);
    inMap(Kind::Equipment, party.spareEquipment);
    inMap(Kind::Variable, party.variables);
    inList(Kind::Variable, party.runningTimers);
}

} // namespace

bw_status bw_party_new(const bw_pack* pack, const bw_setup* setup, bw_party** party)
{
    return guarded(__func__, {pack, setup, cleared(party)}, [&] {
        if (const bw_status status = checkSize("bw_setup", setup, setup->size, sizeof *setup))
            return status;
        const Made<battle::Carried> carried = setup->route && *setup->route
            ? preparedRouteFor(*pack, *setup).map([](const route::PreparedRoutePtr& preparedRoute) {
                  return preparedRoute->party;
              })
            : rulesFor(*pack, *setup).map([&](battle::RulesetPtr rules) {
                  return battle::Battle(std::move(rules), setup->seed).carried();
              });
        if (!carried)
            return carried.error();
        *party = new bw_party{*carried};
        return BW_OK;
    });
}

void bw_party_free(bw_party* party)
{
    delete party;
}

bw_status bw_party_save(const bw_party* party, char** save)
{
    return guarded(__func__, {party, cleared(save)}, [&] { return giveText(pack::saveToJson(party->carried), save); });
}

bw_status bw_party_restore(const bw_pack* pack, const char* save, size_t size, bw_party** party)
{
    return guarded(__func__, {pack, save, cleared(party)}, [&] {
        pack::Checked<battle::Carried> carried = pack::partyFromSave({save, size});
        if (!carried)
            return fail("The save", carried.error());
        for (const battle::Carried::Hero& hero : carried->heroes) {
            if (!pack->content.find(content::Kind::Hero, hero.key))
                return fail(BW_ERROR_MISMATCH,
                            fmt::format("The save has a hero “{}”, and this pack has not.", hero.key));
        }
        leaveBehindWhatIsGone(*carried, pack->content);
        *party = new bw_party{std::move(*carried)};
        return BW_OK;
    });
}

bw_status bw_party_to_json(const bw_party* party, char** json)
{
    return guarded(__func__, {party, cleared(json)},
                   [&] { return giveText(schema::toJson(pack::partyToValue(party->carried)), json); });
}

bw_status bw_party_from_json(const bw_pack* pack, const char* json, size_t size, bw_party** party)
{
    return guarded(__func__, {pack, json, cleared(party)}, [&] {
        if (size > pack::maxSave)
            return fail(BW_ERROR_TOO_LARGE,
                        fmt::format("A party's JSON may have at most {} MB.", pack::maxSave >> 20U));
        schema::Result<battle::Carried> carried = schema::parseJson({json, size}).and_then(pack::partyFromValue);
        if (!carried)
            return fail(BW_ERROR_ARGUMENT, schema::toText(carried.error()));
        if (const bw_status status = PartyCheck(*pack).of(*carried))
            return status;
        *party = new bw_party{std::move(*carried)};
        return BW_OK;
    });
}

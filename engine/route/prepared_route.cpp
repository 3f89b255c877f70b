#include "engine/route/prepared_route.h"

#include "engine/battle/compile.h"
#include "engine/battle/model/engine.h"
#include "engine/content/placeholder.h"
#include "engine/content/references.h"
#include "engine/content/validate/validate.h"

namespace bw::route {
namespace {

using content::Kind;

// Compiles the party alone, under the rules of the route's first troop, which it will most likely meet next.
tl::expected<battle::RulesetPtr, schema::Problems> compileCamp(content::Content content, const content::Route& route,
                                                               battle::Setup setup,
                                                               battle::ValidationCache& validationCache)
{
    content::Troop nobody;
    nobody.members.push_back({{content::addPlaceholder(content, content::Enemy())}});
    nobody.party = route.party;
    if (const std::vector<std::string> troops = troopsOf(route); !troops.empty()) {
        const auto first = content::resolved(content, {Kind::Troop, troops.front()});
        if (first && content.find(Kind::Rules, static_cast<const content::Troop&>(*first).rules.key))
            nobody.rules = static_cast<const content::Troop&>(*first).rules;
    }
    setup.troop = content::addPlaceholder(content, std::move(nobody));
    setup.events = false;
    return battle::compile(content, setup, validationCache);
}

battle::Setup withParty(battle::Setup setup, const battle::Carried& party)
{
    setup.party.clear();
    setup.heroes.clear();
    setup.level = 0;
    setup.carried = party;
    return setup;
}

} // namespace

tl::expected<PreparedRoutePtr, schema::Problems> prepare(const content::Content& content, const Setup& setup)
{
    const auto refusal = [](schema::Problems errors) { return tl::make_unexpected(std::move(errors)); };
    const auto* first = content.first<content::Route>();
    if (setup.route.empty() && !first)
        return refusal({{{"routes"}, "The project has no route. Add one."}});
    const auto named = content.lookUp(Kind::Route, setup.route.empty() ? first->key : setup.route);
    if (!named)
        return refusal({named.error()});

    const content::RecordId id{Kind::Route, (*named)->key};
    schema::Problems errors = content::validate(content, id);
    std::erase_if(errors, [](const schema::Problem& problem) { return problem.severity != schema::Severity::Error; });
    if (!errors.empty())
        return refusal(std::move(errors));
    const auto record = std::static_pointer_cast<const content::Route>(content::resolved(content, id));
    const auto validationCache = std::make_shared<battle::ValidationCache>();
    const auto camp = compileCamp(content, *record, setup.fights, *validationCache);
    if (!camp)
        return refusal(camp.error());

    content::RouteMap map(*record);
    const int start = map.cellsOf(content::Tile::Start).front();
    const auto rests = static_cast<int>(std::count(map.tiles.begin(), map.tiles.end(), content::Tile::Rest));
    return std::make_shared<const PreparedRoute>(PreparedRoute{content,
                                                               {id.key, setup.fights},
                                                               record,
                                                               std::move(map),
                                                               start,
                                                               battle::Battle(*camp, 0).carried(),
                                                               *camp,
                                                               validationCache,
                                                               rests});
}

std::vector<std::string> troopsOf(const content::Route& route)
{
    std::vector<std::string> troops;
    const auto add = [&troops](const std::string& troop) {
        if (!battle::contains(troops, troop))
            troops.push_back(troop);
    };
    for (const content::Encounter& encounter : route.encounters)
        add(encounter.troop.key);
    for (const content::Zone& zone : route.zones) {
        for (const content::ZoneTroop& met : zone.troops)
            add(met.troop.key);
    }
    return troops;
}

schema::Problems troopErrors(const PreparedRoute& preparedRoute)
{
    schema::Problems errors;
    for (const std::string& troop : troopsOf(*preparedRoute.record)) {
        const auto rules = compileFight(preparedRoute, troop, preparedRoute.party);
        for (const schema::Problem& error : rules ? schema::Problems() : rules.error()) {
            if (!battle::contains(errors, error))
                errors.push_back(error);
        }
    }
    return errors;
}

tl::expected<battle::RulesetPtr, schema::Problems> compileFight(const PreparedRoute& preparedRoute,
                                                                const std::string& troop, const battle::Carried& party)
{
    battle::Setup setup = withParty(preparedRoute.setup.fights, party);
    setup.troop = troop;
    return battle::compile(preparedRoute.content, setup, *preparedRoute.validationCache);
}

tl::expected<battle::Battle, schema::Problems> campOf(const PreparedRoute& preparedRoute, const battle::Carried& party,
                                                      std::uint64_t seed)
{
    return battle::compile(preparedRoute.camp->content, withParty(preparedRoute.camp->setup, party),
                           *preparedRoute.validationCache)
        .map([seed](battle::RulesetPtr rules) { return battle::Battle(std::move(rules), seed); });
}

} // namespace bw::route

#include "app/exchange/export/page_content.h"

#include "engine/battle/compile.h"
#include "engine/content/records/language.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"
#include "engine/route/prepared_route.h"

#include <set>

namespace bw::exchange {
namespace {

using content::Kind;
using content::RecordId;
using RecordIds = std::set<RecordId>;

void addReached(RecordIds& records, const battle::Ruleset& rules)
{
    for (const auto& [kind, record] : rules.reached)
        records.insert({kind, record->key});
}

tl::expected<RecordIds, schema::Problems> reachedByRules(const content::Content& content, const PageOffer& offer)
{
    RecordIds records;
    if (offer.route.empty()) {
        return battle::compile(content, {.troop = offer.troop}).map([&](const battle::RulesetPtr& rules) {
            addReached(records, *rules);
            return records;
        });
    }
    const auto preparedRoute = route::prepare(content, {offer.route});
    if (!preparedRoute)
        return tl::unexpected(preparedRoute.error());
    records.insert({Kind::Route, (*preparedRoute)->record->key});
    addReached(records, *(*preparedRoute)->camp);
    for (const std::string& troop : route::troopsOf(*(*preparedRoute)->record)) {
        const auto rules = route::compileFight(**preparedRoute, troop, (*preparedRoute)->party);
        if (!rules)
            return tl::unexpected(rules.error());
        addReached(records, **rules);
    }
    return records;
}

// A page runs no balance check, and a route's own party fights all of its troops.
content::RecordPtr forPage(Kind kind, schema::Value value, const PageOffer& offer)
{
    if (kind == Kind::Troop)
        value.erase("targets");
    if (kind == Kind::Troop && !offer.route.empty())
        value.erase("party");
    return content::info(kind).decode(value);
}

schema::Value withoutBase(const content::Content& content, const RecordId& id)
{
    if (content::followsItsBase(id.kind))
        return content::detachEdit(content, id).value;
    schema::Value own = content::info(id.kind).encode(*content.find(id.kind, id.key));
    own.erase("base");
    own.erase("overrides");
    return own;
}

// A condition may name a fighter, and equipment a hero or a class, that is not in the page's battles.
bool mayBeOnlyNamed(const RecordId& id)
{
    return id.kind == Kind::Hero || id.kind == Kind::Enemy || id.kind == Kind::Class;
}

// The reached records with their art, and whatever else they link to.
std::map<RecordId, content::RecordPtr> withAllLinked(const content::Content& content, const RecordIds& reached,
                                                     const PageOffer& offer)
{
    std::map<RecordId, content::RecordPtr> kept;
    content::Content shaped = content;
    for (std::vector<RecordId> pending(reached.begin(), reached.end()); !pending.empty();) {
        const RecordId id = std::move(pending.back());
        pending.pop_back();
        const content::RecordPtr own = content.find(id.kind, id.key);
        if (!own || kept.contains(id))
            continue;
        if (mayBeOnlyNamed(id) && !reached.contains(id)) {
            kept[id] = content::info(id.kind).decode(schema::Value::Object{{"key", id.key}, {"number", own->number}});
            continue;
        }
        kept[id] = forPage(id.kind, withoutBase(content, id), offer);
        shaped.replace(id.kind, shaped.indexOf(id.kind, id.key), kept[id]);
        if (id.kind == Kind::Language)
            continue;
        for (content::Reference& reference : content::referencesFrom(shaped, id)) {
            if (reference.applies)
                pending.push_back(std::move(reference.target));
        }
    }
    return kept;
}

// A language keeps its font, and only the replacements of assets that the page has.
void addAssetsOfLanguages(const content::Content& content, std::map<RecordId, content::RecordPtr>& kept)
{
    const std::map<RecordId, content::RecordPtr> used = kept;
    const auto keep = [&](const content::Link<Kind::Asset>& link) {
        if (content::RecordPtr asset = content.find(Kind::Asset, link.key))
            kept[{Kind::Asset, link.key}] = std::move(asset);
    };
    for (const auto& [id, record] : used) {
        if (id.kind != Kind::Language)
            continue;
        auto language = std::make_shared<content::Language>(static_cast<const content::Language&>(*record));
        std::erase_if(language->assets, [&used](const content::AssetSwap& swap) {
            return !used.contains({Kind::Asset, swap.asset.key});
        });
        keep(language->fontFile);
        for (const content::AssetSwap& swap : language->assets)
            keep(swap.replacement);
        kept[id] = std::move(language);
    }
}

} // namespace

tl::expected<content::Content, schema::Problems> pageContent(const content::Content& content, const PageOffer& offer)
{
    if (offer.troop.empty() && offer.route.empty()) {
        content::Content whole = content;
        for (std::size_t index = 0; index < content.records(Kind::Troop).size(); ++index)
            whole.replace(
                Kind::Troop, index,
                forPage(Kind::Troop, content::info(Kind::Troop).encode(*content.records(Kind::Troop)[index]), offer));
        return whole;
    }
    return reachedByRules(content, offer).map([&](RecordIds reached) {
        reached.insert({Kind::Settings, content::settingsOf(content).key});
        for (const content::RecordPtr& language : content.records(Kind::Language))
            reached.insert({Kind::Language, language->key});
        std::map<RecordId, content::RecordPtr> kept = withAllLinked(content, reached, offer);
        addAssetsOfLanguages(content, kept);
        // In the project's order, since a troop may rely on its first rules or party.
        content::Content part;
        for (const content::KindInfo& kind : content::kinds()) {
            for (const content::RecordPtr& record : content.records(kind.kind)) {
                if (const auto found = kept.find({kind.kind, record->key}); found != kept.end())
                    part.insert(kind.kind, part.records(kind.kind).size(), found->second);
            }
        }
        return part;
    });
}

} // namespace bw::exchange

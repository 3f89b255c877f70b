#include "engine/lab/sheet.h"

#include "engine/lab/arena.h"

namespace bw::lab {

tl::expected<std::vector<HeroSheet>, schema::Problems> heroSheets(const content::Content& content, int level)
{
    std::vector<HeroSheet> sheets;
    for (const content::RecordPtr& hero : content.records(content::Kind::Hero)) {
        const auto battle = arena(content, {hero->key}, {}, level);
        if (!battle)
            return tl::make_unexpected(battle.error());
        const battle::Ruleset& rules = battle->rules();
        HeroSheet& sheet =
            sheets.emplace_back(HeroSheet{hero->key, hero->title(), hero->number, battle->battler(0).level});
        // The opening has no starting states on it yet. Row 0 is nobody's.
        for (std::size_t stat = 0; stat < rules.stats.size(); ++stat)
            sheet.stats.emplace_back(rules.stats[stat]->key, rules.opening.rows[rules.row.size + stat]);
    }
    return sheets;
}

} // namespace bw::lab

#include "engine/stage/route/party_screen.h"

#include "engine/content/references.h"
#include "engine/wording/party_changes.h"
#include "engine/wording/phrases.h"

namespace bw::stage {

using Change = route::PartyChange;

PartyScreen::PartyScreen(route::PreparedRoutePtr preparedRoute, route::Camp camp, int hero)
    : m_preparedRoute(std::move(preparedRoute))
    , m_camp(std::move(camp))
    , m_pages{{Page::Heroes, {hero}, wording::wordsOf(m_camp.battle().rules()).party}}
{
    refresh();
}

void PartyScreen::show(route::Camp camp)
{
    const std::string hero = m_camp.party().heroes[m_hero].key;
    const std::string skill = m_skill == battle::none ? "" : m_camp.battle().rules().actions[m_skill].record->key;
    m_camp = std::move(camp);
    m_hero = m_camp.heroWithKey(hero);
    if (page() == Page::Places || m_hero == battle::none) {
        m_hero = std::max(m_hero, 0);
        m_pages.resize(1);
        m_pages[0].cursor.at = m_hero;
    }
    // Each camp numbers its actions afresh.
    m_skill = battle::none;
    for (const int known : m_camp.skillsOf(m_hero))
        m_skill = m_camp.battle().rules().actions[known].record->key == skill ? known : m_skill;
    refresh();
}

void PartyScreen::refresh()
{
    while ((m_lines = linesOf(page())).empty())
        m_pages.pop_back();
    Cursor& at = m_pages.back().cursor;
    at.at = std::clamp(at.at, 0, static_cast<int>(m_lines.size()) - 1);
    foresee();
}

void PartyScreen::foresee()
{
    m_outcome.reset();
    if (!line().change)
        return;
    if (const auto party = m_camp.after(*line().change)) {
        if (auto camp = route::Camp::of(*m_preparedRoute, *party, 0))
            m_outcome = std::move(*camp);
    }
}

void PartyScreen::move(int lines, ListShape shape)
{
    m_pages.back().cursor.step(lines, static_cast<int>(m_lines.size()), shape);
    foresee();
}

void PartyScreen::pointAt(int line, ListShape shape)
{
    const int before = cursor().at;
    m_pages.back().cursor.goTo(line, static_cast<int>(m_lines.size()), shape);
    if (cursor().at != before)
        foresee();
}

std::optional<Change> PartyScreen::confirm()
{
    const Line chosen = line();
    if (!chosen.refusal.empty())
        return std::nullopt;
    if (!chosen.opens)
        return chosen.change;
    m_hero = chosen.hero;
    m_skill = chosen.action;
    m_pages.push_back({*chosen.opens, {}, chosen.label});
    refresh();
    const auto allowed =
        std::find_if(m_lines.begin(), m_lines.end(), [](const Line& each) { return each.refusal.empty(); });
    if (allowed != m_lines.begin() && allowed != m_lines.end()) {
        m_pages.back().cursor.at = static_cast<int>(allowed - m_lines.begin());
        foresee();
    }
    return std::nullopt;
}

bool PartyScreen::back()
{
    if (m_pages.size() == 1)
        return false;
    m_pages.pop_back();
    refresh();
    return true;
}

std::string PartyScreen::heading() const
{
    return m_pages.size() <= 2 ? m_pages.back().title : m_pages[1].title + " · " + m_pages.back().title;
}

PartyScreen::Line PartyScreen::proposing(Line line, Change change) const
{
    if (const auto after = m_camp.after(change); !after)
        line.refusal = wording::refusalText(m_camp, change, after.error());
    line.change = std::move(change);
    return line;
}

PartyScreen::Line PartyScreen::heroLine(int hero) const
{
    const battle::Battle& camp = m_camp.battle();
    const content::Words& words = wording::wordsOf(camp.rules());
    std::string remark = camp.battler(hero).fallen
        ? words.fallen
        : wording::number(camp.life(hero)) + "/" + wording::number(camp.poolMax(hero, camp.rules().lifePool));
    if (m_camp.party().heroes[hero].reserve)
        remark = words.inReserve + " · " + remark;
    return {.label = camp.fighter(hero).record->title(), .remark = remark, .hero = hero};
}

PartyScreen::Line PartyScreen::actionLine(int action) const
{
    const battle::ActionDef& def = m_camp.battle().rules().actions[action];
    Line line{def.record->title(), def.isItem ? "×" + std::to_string(m_camp.battle().stock(action)) : "",
              def.record->icon(), m_hero, action};
    if (def.isItem || !m_camp.battle().needsAim(action))
        return proposing(std::move(line), m_camp.use(m_hero, action, m_hero));
    line.opens = Page::Targets;
    // It is refused only if it is for every target, and then for the reason that says most.
    for (int target = 0; target < m_camp.heroCount(); ++target) {
        const Change change = m_camp.use(m_hero, action, target);
        const auto after = m_camp.after(change);
        if (after) {
            line.refusal.clear();
            break;
        }
        if (line.refusal.empty() || after.error().why != route::ChangeRefusal::Why::NoEffect)
            line.refusal = wording::refusalText(m_camp, change, after.error());
    }
    return line;
}

std::vector<PartyScreen::Line> PartyScreen::equipmentLines() const
{
    const content::Content& content = m_preparedRoute->content;
    const battle::Carried::Hero& hero = m_camp.party().heroes[m_hero];
    std::vector<Line> lines;
    for (const auto& [key, count] : m_camp.party().spareEquipment) {
        if (const auto piece = content::resolved<content::Equipment>(content, key)) {
            const std::string label = piece->title() + (count > 1 ? " ×" + std::to_string(count) : "");
            lines.push_back(proposing({label, shownText(piece->translations, "slot", piece->slot), {}, m_hero},
                                      {Change::Kind::Equip, hero.key, key}));
        }
    }
    const auto firstRefused =
        std::stable_partition(lines.begin(), lines.end(), [](const Line& line) { return line.refusal.empty(); });
    std::vector<Line> worn;
    for (const std::string& key : hero.equipment) {
        if (const auto piece = content::resolved<content::Equipment>(content, key)) {
            const std::string label =
                wording::fill(wording::wordsOf(m_camp.battle().rules()).takeOff, {{"name", piece->title()}});
            worn.push_back(proposing({label, {}, {}, m_hero}, {Change::Kind::Unequip, hero.key, key}));
        }
    }
    lines.insert(firstRefused, worn.begin(), worn.end());
    return lines;
}

std::vector<PartyScreen::Line> PartyScreen::linesOf(Page page) const
{
    const content::Words& words = wording::wordsOf(m_camp.battle().rules());
    const std::vector<battle::Carried::Hero>& heroes = m_camp.party().heroes;
    std::vector<Line> lines;
    if (page == Page::Equipment)
        return equipmentLines();
    if (page == Page::Commands) {
        for (const auto& [opens, label] : {std::pair(Page::Equipment, &words.equip),
                                           {Page::Skills, &words.useSkill},
                                           {Page::Items, &words.useItem},
                                           {Page::Places, &words.swapPlaces}}) {
            lines.push_back({.label = *label, .hero = m_hero, .opens = opens});
            if (linesOf(opens).empty())
                lines.back().refusal = words.nothingToChoose;
        }
    } else if (page == Page::Skills || page == Page::Items) {
        for (const int action : page == Page::Items ? m_camp.items() : m_camp.skillsOf(m_hero))
            lines.push_back(actionLine(action));
    } else {
        for (int hero = 0; hero < m_camp.heroCount(); ++hero) {
            Line line = heroLine(hero);
            line.action = page == Page::Targets ? m_skill : battle::none;
            if (page == Page::Heroes)
                lines.emplace_back(std::move(line)).opens = Page::Commands;
            else if (page == Page::Targets && m_skill != battle::none)
                lines.push_back(proposing(std::move(line), m_camp.use(m_hero, m_skill, hero)));
            else if (page == Page::Places && hero != m_hero)
                lines.push_back(
                    proposing(std::move(line), {Change::Kind::Swap, heroes[m_hero].key, {}, heroes[hero].key}));
        }
    }
    return lines;
}

} // namespace bw::stage

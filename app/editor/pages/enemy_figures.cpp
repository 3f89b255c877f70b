#include "app/editor/pages/enemy_figures.h"

#include "app/editor/pictures.h"
#include "engine/lab/arena.h"
#include "engine/lab/matchup.h"

namespace bw::editor {
namespace {

// Last but for the stand-in.
int arenaEnemy(const battle::Battle& arena)
{
    return arena.battlerCount() - 2;
}

// The test party of a troop that the enemy is in.
content::RecordId usualOpponents(const Form& form)
{
    for (const content::RecordId& user : form.project().otherUsersOf(form.record())) {
        const auto* troop = user.kind == content::Kind::Troop ? form.content().find<content::Troop>(user.key) : nullptr;
        if (troop && troop->party)
            return {content::Kind::Party, troop->party.key};
    }
    return {};
}

std::vector<int> heroesInLine(const battle::Battle& arena)
{
    std::vector<int> heroes;
    for (int battler = 0; battler < arena.battlerCount(); ++battler) {
        if (arena.battler(battler).hero && arena.battler(battler).fighting())
            heroes.push_back(battler);
    }
    return heroes;
}

QVariantMap heroFigureRow(const battle::Battle& arena, int hero)
{
    const content::Fighter& record = *arena.fighter(hero).record;
    return {{"name", toQt(record.title())},
            {"image", thumbnailUrl(arena.rules().content, {content::Kind::Hero, record.key})},
            {"level", arena.battler(hero).level}};
}

} // namespace

QVariantList MatchupFigures::workOut()
{
    const auto arena = lab::arena(content(),
                                  {.party = chosenRecord("party", {content::Kind::Party}, usualOpponents(form())).key,
                                   .enemies = {record().key},
                                   .level = chosenNumber("level", 0)});
    if (!arena)
        return giveUp(arena.error());

    const auto blows = [&](int user, int target) {
        QVariantList all;
        for (const lab::Blow& blow : {lab::measureBlow(*arena, user, arena->fighter(user).attack, target),
                                      lab::strongestSkill(*arena, user, target)}) {
            if (blow.action == battle::none)
                continue;
            const QString endless = blow.damage > 0 ? tr("%1+").arg(lab::mostUsesCounted) : tr("never");
            all << QVariantMap{{"action", toQt(arena->rules().actions[blow.action].record->title())},
                               {"damage", figure(blow.damage)},
                               {"uses", blow.uses > 0 ? QString::number(blow.uses) : endless}};
        }
        return all;
    };
    QVariantList rows;
    for (const int hero : heroesInLine(*arena)) {
        QVariantMap row = heroFigureRow(*arena, hero);
        row["deals"] = blows(hero, arenaEnemy(*arena));
        row["takes"] = blows(arenaEnemy(*arena), hero);
        rows << row;
    }
    return rows;
}

QVariantList AiFigures::workOut()
{
    const int turn = chosenNumber("turn", 1);
    const int life = chosenNumber("life", 100);
    const auto arena = lab::arena(content(),
                                  {.party = chosenRecord("party", {content::Kind::Party}, usualOpponents(form())).key,
                                   .enemies = {record().key}});
    if (!arena)
        return giveUp(arena.error());

    const lab::AiOdds odds = lab::aiOdds(*arena, arenaEnemy(*arena), turn, life);
    const std::vector<battle::PhaseDef>& phases = arena->fighter(arenaEnemy(*arena)).phases;
    int ruling = odds.phase;
    while (ruling != battle::none && phases[ruling].ai.empty())
        --ruling;
    m_phase = ruling == battle::none ? QString() : toQt(phases[ruling].record->name);
    emit phaseChanged();

    QVariantList rows;
    for (const lab::AiOdds::Share& share : odds.shares) {
        const bool passes = share.action == battle::none;
        rows << QVariantMap{
            {"name", passes ? tr("Passes") : toQt(arena->rules().actions[share.action].record->title())},
            {"percent", share.percent},
            {"passes", passes}};
    }
    return rows;
}

QVariantList SpoilFigures::workOut()
{
    const auto arena = lab::arena(content(),
                                  {.party = chosenRecord("party", {content::Kind::Party}, usualOpponents(form())).key,
                                   .enemies = {record().key},
                                   .level = chosenNumber("level", 0)});
    if (!arena)
        return giveUp(arena.error());

    const std::vector<int> heroes = heroesInLine(*arena);
    const std::vector<lab::Schooling> lessons = lab::schooling(*arena, arenaEnemy(*arena));
    QVariantList rows;
    for (std::size_t place = 0; place < heroes.size(); ++place) {
        const int next = arena->battler(heroes[place]).level + 1;
        const int victories = lessons[place].victories;
        QVariantMap row = heroFigureRow(*arena, heroes[place]);
        row["gain"] = figure(lessons[place].gain);
        row["outlook"] = victories == 0 ? tr("gains no level")
            : victories == 1            ? tr("level %1 after 1 victory").arg(next)
                                        : tr("level %1 after %2 victories").arg(next).arg(victories);
        rows << row;
    }
    return rows;
}

} // namespace bw::editor

#include "app/editor/pages/enemy_figures.h"

#include "app/editor/core/pictures.h"
#include "engine/lab/analysis/matchup.h"
#include "engine/wording/refusals.h"

namespace bw::editor {
namespace {

// The enemy is the second-last battler. The last is a placeholder.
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

lab::ArenaPlan OpponentFigures::chosenArena()
{
    return {.party = chosenRecord("party", {content::Kind::Party}, usualOpponents(form())).key,
            .enemies = {record().key},
            .level = chosenNumber("level", 0)};
}

QVariantList MatchupFigures::evaluateTraced()
{
    const auto arena = lab::arena(content(), chosenArena());
    if (!arena)
        return showFailure(arena.error());

    const auto blows = [&](int user, int target) {
        QVariantList all;
        for (const lab::RepeatedAttack& blow :
             {lab::measureRepeatedAttack(*arena, user, arena->battler(user).attack, target),
              lab::strongestSkill(*arena, user, target)}) {
            if (blow.action == battle::none)
                continue;
            const QString endless = blow.damage > 0 ? tr("%1+").arg(lab::maxUsesCounted) : tr("never");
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

QVariantList AiFigures::evaluateTraced()
{
    const int turn = chosenNumber("turn", 1);
    const int life = chosenNumber("life", 100);
    const auto arena = lab::arena(content(),
                                  {.party = chosenRecord("party", {content::Kind::Party}, usualOpponents(form())).key,
                                   .enemies = {record().key}});
    if (!arena)
        return showFailure(arena.error());

    const lab::AiOdds odds = lab::aiOdds(*arena, arenaEnemy(*arena), turn, life);
    const battle::FighterDef& fighter = arena->fighter(arenaEnemy(*arena));
    const bool inPhase = odds.phase != battle::none;
    m_phase = inPhase ? toQt(fighter.phases[odds.phase].record->name) : QString();
    emit phaseChanged();

    const auto row = [](const QString& name, const QString& detail, const schema::Path& path, double percent) {
        return QVariantMap{{"name", name},
                           {"detail", detail},
                           {"path", toQt(schema::dotted(path))},
                           {"percent", percent},
                           {"passes", false}};
    };
    const auto nameOf = [&](int action) {
        return action == battle::none ? tr("No plain attack") : toQt(arena->rules().actions[action].record->title());
    };
    const schema::Path list = record().path() / "ai";
    const auto pathOf = [&](const battle::AiRuleDef& rule) {
        const schema::Path owner =
            rule.phase == battle::none ? record().path() : record().path() / "phases" / std::to_string(rule.phase);
        return rule.place == battle::none ? list
                                          : owner / (rule.inRotation ? "rotation" : "ai") / std::to_string(rule.place);
    };
    QVariantList rows;
    for (const lab::AiOdds::Share& share : odds.rules) {
        const auto isAlike = [&](const lab::AiOdds::Share& other) {
            return other.action == share.action && !other.rule->inRotation;
        };
        const QString number = QString::number(share.rule->place + 1);
        QString name = nameOf(share.action);
        if (share.rule->inRotation)
            name = tr("%1, entry %2").arg(name, number);
        else if (std::count_if(odds.rules.begin(), odds.rules.end(), isAlike) > 1)
            name = tr("%1, rule %2").arg(name, number);
        const bool hasRotation = odds.rules.back().rule->inRotation;
        const std::array reasons{
            QString(),
            hasRotation && share.rule->priority <= 0 ? tr("The rotation comes first")
                                                     : tr("A higher priority comes first"),
            tr("Its condition does not hold"),
            toQt(wording::refusalText(arena->rules(), wording::Names::now(*arena), share.refusal, share.action)),
            tr("It is not its turn")};
        rows << row(name, reasons.at(static_cast<std::size_t>(share.bar)), pathOf(*share.rule), share.percent);
    }
    if (odds.attacks)
        rows << row(nameOf(fighter.attack), {}, list, 100);
    if (odds.passes > 0) {
        QVariantMap pass = row(tr("Passes"), {}, list, odds.passes);
        pass["passes"] = true;
        rows << pass;
    }
    return rows;
}

QVariantList SpoilFigures::evaluateTraced()
{
    const auto arena = lab::arena(content(), chosenArena());
    if (!arena)
        return showFailure(arena.error());

    const std::vector<int> heroes = heroesInLine(*arena);
    const std::vector<lab::ExperienceGain> lessons = lab::experienceGains(*arena, arenaEnemy(*arena));
    QVariantList rows;
    for (std::size_t place = 0; place < heroes.size(); ++place) {
        const int next = arena->battler(heroes[place]).level + 1;
        const int victories = lessons[place].victories;
        QVariantMap row = heroFigureRow(*arena, heroes[place]);
        row["gain"] = figure(lessons[place].gain);
        row["outlook"] = victories == 0
            ? tr("gains no level")
            : tr("level %1 after %n victory(s)", nullptr, static_cast<int>(victories)).arg(next);
        rows << row;
    }
    return rows;
}

} // namespace bw::editor

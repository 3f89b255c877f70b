#include "app/cli/typed_choice.h"

#include "engine/playthrough/input.h"
#include "engine/schema/text.h"
#include "engine/wording/refusals.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bw::cli {
namespace {

using battle::Verb;
using content::Kind;

schema::Result<void> readAction(const battle::Battle& battle, std::string_view name, playthrough::Input& input)
{
    const battle::Ruleset& rules = battle.rules();
    const std::map<std::string_view, Verb> commands{
        {"move", Verb::Move}, {"end-turn", Verb::EndTurn}, {"escape", Verb::Escape}, {"give-way", Verb::GiveWay}};
    const int attack = battle.battler(battle.deciding()).attack;
    const auto skill = rules.content.lookUp(Kind::Skill, name);
    input.verb = Verb::Use;
    if (skill)
        input.skill = (*skill)->key;
    else if (const auto item = rules.content.lookUp(Kind::Item, name))
        input.item = (*item)->key;
    else if (commands.contains(name))
        input.verb = commands.at(name);
    else if (name == "attack" && attack != battle::none)
        input.skill = rules.actions[attack].record->key;
    else
        return schema::failure(skill.error().message);
    return {};
}

schema::Result<void> readTarget(const battle::Battle& battle, std::string_view target, playthrough::Input& input)
{
    if (const std::size_t slash = target.find('/'); slash != std::string_view::npos) {
        input.column = schema::parseIndex(target.substr(0, slash)).value_or(0);
        input.row = schema::parseIndex(target.substr(slash + 1)).value_or(0);
        if (input.column == 0 || input.row == 0)
            return schema::failure("A cell is COLUMN/ROW, counted from 1.");
        return {};
    }

    const std::string_view key = target.substr(0, target.find(':'));
    std::vector<std::string> meanings{std::string(target)};
    for (const Kind kind : {Kind::Enemy, Kind::Hero}) {
        if (const auto record = battle.rules().content.lookUp(kind, key))
            meanings.push_back((*record)->key + std::string(target.substr(key.size())));
    }
    for (const std::string& handle : meanings) {
        if (battle.battlerWithHandle(handle) != battle::none) {
            input.target = handle;
            return {};
        }
    }
    std::vector<std::string> handles(battle.battlerCount());
    for (int battler = 0; battler < battle.battlerCount(); ++battler)
        handles[battler] = battle.handle(battler);
    return schema::failure(fmt::format("Nobody here is “{}”. The battlers are {}.", target, fmt::join(handles, ", ")));
}

} // namespace

schema::Result<battle::Choice> typedChoice(const battle::Battle& battle, std::string_view typed)
{
    const std::size_t at = typed.find('@');
    playthrough::Input input{.hero = battle.handle(battle.deciding())};
    auto read = readAction(battle, schema::trimmed(typed.substr(0, at)), input);
    if (read && at != std::string_view::npos)
        read = readTarget(battle, schema::trimmed(typed.substr(at + 1)), input);
    if (!read)
        return tl::unexpected(read.error());

    const auto choice = playthrough::choiceFor(battle, input);
    if (const battle::Refusal refusal = choice ? battle.check(*choice) : battle::Refusal{choice.error()})
        return schema::failure(fmt::format("{} cannot choose it: {}.", input.hero,
                                           wording::refusalText(battle, choice.value_or(battle::Choice()), refusal)));
    return *choice;
}

} // namespace bw::cli

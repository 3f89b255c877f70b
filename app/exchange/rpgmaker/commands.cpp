#include "app/exchange/rpgmaker/art.h"

// The event commands that are one line each.
namespace bw::exchange::rpgmaker {
namespace {

class CommandWriter {
public:
    using Steps = std::optional<List>;

    CommandWriter(Conversion& conversion, const Value& parameters, const List* members)
        : m_conversion(conversion)
        , m_parameters(parameters)
        , m_members(members)
    {
    }

    Steps aboutBattlers(int code)
    {
        // An actor is named by two parameters, and an enemy by one.
        const bool isEnemy = code >= 331;
        const int next = isEnemy ? 1 : 2;
        Value who = isEnemy ? enemy(0) : actor();
        // These are for the fallen too.
        if (code >= 315 && code <= 318)
            who.set("standing", "either");
        switch (code) {
        case 311:
        case 331:
            return List{typed(number(next) == 0 ? "heal" : "damage",
                              {{"amount", operand(next + 1)},
                               {"who", who},
                               {"exact", true},
                               {"spares", !at(m_parameters, next + 3).flag()}})};
        case 312:
        case 332:
            return List{setPool("mp", who, "b.mp" + change(next))};
        case 326:
        case 342:
            return List{setPool("tp", who, "b.tp" + change(next))};
        case 313:
        case 333:
            return stateChange(m_conversion, who, number(next + 1), number(next) == 0);
        case 314:
        case 334:
            return recovery(who);
        case 315:
            return List{typed("experience", {{"who", who}, {"amount", "0" + change(2)}})};
        case 316:
            return List{typed("change_level", {{"who", who}, {"level", "b.level" + change(2)}})};
        case 317:
            return naming("grow", "stat", nameAt(paramKeys, number(2)), {{"who", who}, {"amount", "0" + change(3)}});
        case 318:
            return naming(number(2) == 0 ? "learn" : "forget", "skill", key(Table::Skills, 3), {{"who", who}});
        case 335:
            return List{typed("reveal", {{"who", m_members && number(0) >= 0 ? who : hidden()}})};
        case 336: {
            List steps = *naming("transform", "enemy", key(Table::Enemies, 1), {{"who", enemy(0, "either")}});
            if (!m_members || number(0) < 0
                || (number(0) < std::ssize(*m_members) && (*m_members)[number(0)]["hidden"].flag()))
                append(steps, *naming("transform", "enemy", key(Table::Enemies, 1), {{"who", hidden()}}));
            return steps;
        }
        default:
            return naming("animation", "animation", key(Table::Animations, 1),
                          {{"who", at(m_parameters, 2).flag() ? group("enemies") : who}});
        }
    }

    Steps other(int code)
    {
        const char* direction = number(code == 125 ? 0 : 1) == 0 ? "give" : "take";
        switch (code) {
        case 103:
            return naming("ask_number", "variable", key(Table::Variables, 0),
                          {{"text", ""}, {"least", "0"}, {"most", std::string(std::clamp(number(1), 1, 8), '9')}});
        case 115:
            return List{typed("end")};
        case 117:
            return naming("link_event", "event", key(Table::CommonEvents, 0));
        case 121:
            return forRange(Table::Switches, [this](const std::string& variable) {
                return List{typed("set_switch", {{"variable", variable}, {"to", number(2) == 0 ? "on" : "off"}})};
            });
        case 122:
            return setVariables();
        case 125:
            return List{typed("money", {{"direction", direction}, {"amount", operand(1)}})};
        case 126:
            return naming("items", "item", key(Table::Items, 0), {{"direction", direction}, {"count", operand(2)}});
        case 127:
        case 128:
            return naming(
                "spares", "equipment", key(code == 127 ? Table::Weapons : Table::Armors, 0),
                {{"direction", direction}, {"count", operand(2)}, {"takes_worn", at(m_parameters, 4).flag()}});
        case 129:
            if (number(1) == 0)
                return join();
            return List{typed("leave", {{"who", heroNumbered(m_conversion, number(0), "either")}})};
        case 339:
            return forceAction();
        case 340:
        case 353:
            return List{typed("end_battle", {{"result", code == 340 ? "abort" : "defeat"}})};
        default:
            return show(code);
        }
    }

private:
    int number(int index) const { return whole(at(m_parameters, index)); }
    const std::string& text(int index) const { return at(m_parameters, index).text(); }
    std::string key(Table table, int index) { return m_conversion.key(table, number(index)); }
    Value enemy(int index, const char* standing = "living")
    {
        return enemyAt(m_conversion, m_members, number(index), standing);
    }
    // The first two parameters are an actor's id, or a variable that holds it. The id 0 is the whole party.
    Value actor()
    {
        if (number(0) == 0)
            return heroNumbered(m_conversion, number(1));
        return group("heroes", "living", fmt::format("{0} == 0 || b.actor_id == {0}", variable(1)));
    }
    Value hidden() const
    {
        return group("hidden", "living", number(0) < 0 ? "" : fmt::format("b.place == {}", number(0) + 1));
    }

    // Gives no step if the record that it names is missing.
    static Steps naming(const char* type, const char* field, const std::string& name, Object more = {})
    {
        more.insert(more.begin(), {field, name});
        return name.empty() ? List() : List{typed(type, std::move(more))};
    }

    Steps join()
    {
        List steps = *naming("join", "hero", key(Table::Actors, 0));
        // One who is set up afresh keeps the level that the battle gave it.
        if (!steps.empty() && at(m_parameters, 2).flag())
            append(steps, recovery(heroNumbered(m_conversion, number(0))));
        return steps;
    }

    List recovery(const Value& who)
    {
        List steps = stateChange(m_conversion, who, deathState, false);
        append(steps,
               {typed("remove_state", {{"every", true}, {"who", who}}), setPool("hp", who, "b.mhp"),
                setPool("mp", who, "b.mmp", true)});
        return steps;
    }

    std::string variable(int index)
    {
        const std::string name = key(Table::Variables, index);
        return name.empty() ? "0" : "v." + name;
    }

    std::string operand(int index)
    {
        return number(index) == 0 ? std::to_string(number(index + 1)) : variable(index + 1);
    }
    std::string change(int index) { return (number(index) == 0 ? " + " : " - ") + operand(index + 1); }

    List forRange(Table table, const std::function<List(const std::string&)>& stepsFor)
    {
        List steps;
        const int last = std::min(number(1), static_cast<int>(m_conversion.game.rows(table).size()));
        for (int id = std::max(1, number(0)); id <= std::max(last, number(0)); ++id) {
            if (const std::string name = m_conversion.key(table, id); !name.empty())
                append(steps, stepsFor(name));
        }
        return steps;
    }

    // A value that is read from a battler reads b, and sets `who`.
    std::optional<std::string> gameData(Value& who)
    {
        const int type = number(4);
        const int which = number(6);
        if (type == 0) {
            const std::string item = key(Table::Items, 5);
            return item.empty() ? "0" : fmt::format("items(\"{}\")", item);
        }
        if (type == 1 || type == 2) {
            const std::string piece = key(type == 1 ? Table::Weapons : Table::Armors, 5);
            return piece.empty() ? "0" : fmt::format("spares(\"{}\")", piece);
        }
        if (type == 6) {
            who = group("heroes", "either", fmt::format("b.place == {}", number(5) + 1));
            return "b.actor_id";
        }
        if (const std::string last = type == 8 ? lastActionVariable(m_conversion, number(5)) : ""; !last.empty())
            return "v." + last;
        if (type == 3 || type == 4) {
            constexpr std::array<const char*, 13> members{"level", "",    "hp",  "mp",  "mhp", "mmp", "atk",
                                                          "def",   "mat", "mdf", "agi", "luk", "tp"};
            const std::string member = nameAt(members, type == 3 ? which : which + 2);
            who = type == 3 ? heroNumbered(m_conversion, number(5), "either") : enemy(5, "either");
            return member.empty() ? std::nullopt : std::optional("b." + member);
        }
        if (type == 7 && (number(5) == 1 || number(5) == 2))
            return number(5) == 1 ? "(alive(heroes) + fallen(heroes))" : "money";
        return std::nullopt;
    }

    Steps setVariables()
    {
        Value who;
        std::optional<std::string> value;
        if (number(3) <= 1)
            value = operand(3);
        else if (number(3) == 2)
            value = fmt::format("({} + randomInt({}))", number(4), number(5) - number(4) + 1);
        else if (number(3) == 3)
            value = gameData(who);
        else if (const auto script = scriptFormula(m_conversion, text(4));
                 script && script->find_first_of(";{=") == std::string::npos)
            value = "floor(" + *script + ")";
        if (!value && number(3) == 4) {
            m_conversion.keep(Cause::Script, fmt::format("Variable {}: {}", number(0), text(4)));
            return List();
        }
        if (!value)
            return std::nullopt;
        const List steps = forRange(Table::Variables, [&](const std::string& name) {
            constexpr std::array<const char*, 4> operations{"set", "add", "subtract", "multiply"};
            const std::string operation = nameAt(operations, number(2));
            const std::string divided =
                *value == "0" ? "0" : fmt::format("floor(v.{} {} {})", name, number(2) == 4 ? "/" : "%", *value);
            return List{typed("set_variable",
                              {{"variable", name},
                               {"operation", operation.empty() ? "set" : operation},
                               {"value", operation.empty() ? divided : *value}})};
        });
        return who.isNull() ? steps : List{typed("for_each", {{"who", who}, {"steps", steps}})};
    }

    Steps forceAction()
    {
        const Value who = number(0) == 0 ? enemy(1) : heroNumbered(m_conversion, number(1));
        const Value& skill = m_conversion.game.row(Table::Skills, number(2));
        const bool atEnemies = (number(0) == 0) == (whole(skill["scope"]) >= 7);
        const Value target = number(3) < 0
            ? group("nobody")
            : group(atEnemies ? "enemies" : "heroes", "either", fmt::format("b.place == {}", number(3) + 1));
        // The battler pays what it can, and acts even if that is not enough.
        List steps;
        if (const int cost = whole(skill["mpCost"]); cost > 0)
            steps.push_back(setPool("mp", who, fmt::format("b.mp - floor({} * b.mcr)", cost), true));
        if (const int cost = whole(skill["tpCost"]); cost > 0)
            steps.push_back(setPool("tp", who, fmt::format("b.tp - {}", cost), true));
        append(steps,
               *naming("force_action", "skill", key(Table::Skills, 2),
                       {{"who", who}, {"target", target}, {"takes_place", true}, {"aims_as_last", number(3) == -2}}));
        return steps;
    }

    Steps show(int code)
    {
        const Value& audio = at(m_parameters, 0);
        const QSize screen = layoutOf(m_conversion.game).screen;
        switch (code) {
        case 221:
            return List{typed("flash", {{"color", "#000000"}, {"frames", "24"}})};
        case 222:
            return List{typed("wait", {{"frames", "24"}})};
        case 224:
            return List{
                typed("flash", {{"color", colorText(at(m_parameters, 0))}, {"frames", std::to_string(number(1))}})};
        case 225:
            return List{
                typed("shake", {{"frames", std::to_string(number(2))}, {"strength", std::to_string(2 * number(0))}})};
        case 230:
            return List{typed("wait", {{"frames", std::to_string(number(0))}})};
        case 231: {
            const std::string image = imageAsset(m_conversion, "pictures", text(1));
            // A picture that is placed by its corner usually fills the screen.
            const auto share = [this](int index, int size) {
                return number(2) == 1 && number(3) == 0 ? std::to_string(100.0 * number(index) / size) : "50";
            };
            return naming("picture", "image", image,
                          {{"slot", std::clamp(number(0), 1, 100)},
                           {"x", share(4, screen.width())},
                           {"y", share(5, screen.height())}});
        }
        case 235:
            return List{typed("picture", {{"slot", std::clamp(number(0), 1, 100)}})};
        case 241:
            return List{typed("music",
                              {{"music", soundAsset(m_conversion, "bgm", audio["name"].text())},
                               {"volume", volumeOf(audio)},
                               {"pitch", pitchOf(audio)}})};
        case 242:
            return List{typed("music")};
        case 249:
        case 250:
            return naming("sound", "sound", soundAsset(m_conversion, code == 249 ? "me" : "se", audio["name"].text()),
                          {{"volume", volumeOf(audio)}, {"pitch", pitchOf(audio)}});
        case 283:
            return naming("background", "background", backgroundOf(m_conversion, text(0), text(1)));
        default:
            return std::nullopt;
        }
    }

    Conversion& m_conversion;
    const Value& m_parameters;
    const List* m_members;
};

} // namespace

std::optional<List> commandSteps(Conversion& conversion, int code, const Value& parameters, const List* members)
{
    static const std::set<int> aboutBattlers{311, 312, 313, 314, 315, 316, 317, 318, 326,
                                             331, 332, 333, 334, 335, 336, 337, 342};
    if (code >= 319 && code <= 322)
        return heroCommandSteps(conversion, code, parameters);
    CommandWriter writer(conversion, parameters, members);
    return aboutBattlers.contains(code) ? writer.aboutBattlers(code) : writer.other(code);
}

std::string commandName(int code)
{
    static const std::map<int, const char*> names{
        {122, "Control Variables"},  {132, "Change Battle BGM"}, {133, "Change Victory ME"}, {201, "Transfer Player"},
        {205, "Set Movement Route"}, {212, "Show Animation"},    {213, "Show Balloon Icon"}, {223, "Tint Screen"},
        {236, "Set Weather Effect"}, {261, "Play Movie"}};
    const auto found = names.find(code);
    return found == names.end() ? fmt::format("Command {}", code) : found->second;
}

} // namespace bw::exchange::rpgmaker

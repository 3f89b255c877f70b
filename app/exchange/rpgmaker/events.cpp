#include "app/exchange/rpgmaker/art.h"

#include "engine/schema/json.h"

// A list of event commands, with its branches, loops, jumps and texts, as nested steps.
namespace bw::exchange::rpgmaker {
namespace {

std::optional<Value> stateClause(Conversion& conversion, Value who, int state)
{
    if (state == deathState) {
        who.set("standing", "fallen");
        return anyoneIn(who);
    }
    const std::string key = conversion.key(Table::States, state);
    return key.empty() ? formulaClause("false") : typed("state", {{"who", who}, {"state", key}});
}

// `otherwise` is a formula that makes it hold too.
Value wearsClause(Conversion& conversion, Value who, Table table, int id, std::string otherwise = {})
{
    const std::string key = conversion.key(table, id);
    if (key.empty())
        return formulaClause("false");
    const List& actors = conversion.game.rows(Table::Actors);
    const auto holdsTwo = [&conversion](const Value& actor) { return dualWields(conversion.game, actor); };
    if (table == Table::Weapons && std::any_of(actors.begin(), actors.end(), holdsTwo))
        otherwise += fmt::format(R"(wears(b, "{}") || )", conversion.key(Table::OffHand, id));
    who.set("filter", fmt::format(R"({}wears(b, "{}"))", otherwise, key));
    return anyoneIn(who);
}

Value partyHasClause(Conversion& conversion, Table table, int id, bool countsWorn)
{
    const std::string key = conversion.key(table, id);
    const std::string spare = key.empty() ? "false" : fmt::format(R"(spares("{}") > 0)", key);
    return countsWorn ? wearsClause(conversion, group("heroes", "either"), table, id, spare + " || ")
                      : formulaClause(spare);
}

std::optional<Value> actorClause(Conversion& conversion, const Value& parameters)
{
    const int id = whole(at(parameters, 1));
    const Value& value = at(parameters, 3);
    const Value& actor = conversion.game.row(Table::Actors, id);
    Value who = heroNumbered(conversion, id, "either");
    const auto where = [&](Table table, const char* filter) {
        const std::string key = conversion.key(table, value);
        who.set("filter", key.empty() ? "false" : fmt::format(fmt::runtime(filter), key));
        return anyoneIn(who);
    };
    switch (whole(at(parameters, 2))) {
    case 0:
        return anyoneIn(who);
    case 1:
        return formulaClause(actor["name"] == value ? "true" : "false");
    case 2:
        if (!conversion.changesClass)
            return formulaClause(actor["classId"] == value ? "true" : "false");
        return where(Table::Classes, R"(isClass(b, "{}"))");
    case 3:
        return where(Table::Skills, R"(b.knows("{}"))");
    case 4:
    case 5:
        return wearsClause(conversion, who, whole(at(parameters, 2)) == 4 ? Table::Weapons : Table::Armors,
                           whole(value));
    case 6:
        return stateClause(conversion, who, whole(value));
    default:
        return std::nullopt;
    }
}

std::optional<Value> branchClause(Conversion& conversion, const Value& parameters, const List* members)
{
    const auto number = [&](int index) { return whole(at(parameters, index)); };
    const auto read = [&](Table table, int index) {
        const std::string key = conversion.key(table, number(index));
        return key.empty() ? "0" : "v." + key;
    };
    constexpr std::array tests{"==", ">=", "<=", ">", "<", "!="};
    constexpr std::array goldTests{">=", "<=", "<"};
    switch (number(0)) {
    case 0:
        return formulaClause((number(2) == 0 ? "" : "!") + read(Table::Switches, 1));
    case 1:
        return formulaClause(fmt::format("{} {} {}", read(Table::Variables, 1), tests[std::clamp(number(4), 0, 5)],
                                         number(2) == 0 ? std::to_string(number(3)) : read(Table::Variables, 3)));
    case 4:
        return actorClause(conversion, parameters);
    case 5:
        if (const Value who = enemyAt(conversion, members, number(1)); number(2) == 0)
            return anyoneIn(who);
        else
            return stateClause(conversion, who, number(3));
    case 7:
        return formulaClause(fmt::format("money {} {}", goldTests[std::clamp(number(2), 0, 2)], number(1)));
    case 8:
        if (const std::string item = conversion.key(Table::Items, number(1)); !item.empty())
            return typed("item", {{"item", item}});
        return formulaClause("false");
    case 9:
    case 10:
        return partyHasClause(conversion, number(0) == 9 ? Table::Weapons : Table::Armors, number(1),
                              at(parameters, 2).flag());
    case 12:
        if (const auto formula = scriptFormula(conversion, at(parameters, 1).text()))
            return formulaClause(*formula);
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

class EventPageReader {
public:
    EventPageReader(Conversion& conversion, const Value& commands, const List* members)
        : m_conversion(conversion)
        , m_commands(commands)
        , m_members(members)
    {
    }

    List readAll()
    {
        List steps = rest(0);
        // A jump runs what follows its label as a shared event, and then ends.
        while (!m_unreadLabels.empty()) {
            const int label = m_unreadLabels.back();
            m_unreadLabels.pop_back();
            const List following = rest(label);
            m_conversion.add(content::Kind::SharedEvent, m_labels[label], labelName(label),
                             Object{{"steps", following}});
        }
        return steps;
    }

private:
    static constexpr int deepestIndent = 12;

    bool atEnd() const { return m_next >= std::ssize(m_commands.list()); }
    int code() const { return whole(at(m_commands, m_next)["code"]); }
    int indent() const { return whole(at(m_commands, m_next)["indent"]); }
    const Value& take() { return at(m_commands, m_next++)["parameters"]; }
    bool isNext(int wanted, int depth) const { return code() == wanted && indent() == depth; }

    std::string labelName(int label) const
    {
        return fmt::format("{}: from {}", m_conversion.title(), at(at(m_commands, label)["parameters"], 0).text());
    }

    // The steps from this command to the end, continuing out of any branches that it is inside.
    List rest(int from)
    {
        m_next = from;
        List steps;
        for (int depth = std::clamp(indent(), 0, deepestIndent); depth >= 0; --depth) {
            append(steps, block(depth));
            while (!atEnd() && !isNext(412, depth - 1) && !isNext(404, depth - 1) && !isNext(413, depth - 1))
                take();
        }
        return steps;
    }

    List block(int depth)
    {
        List steps;
        while (!atEnd() && indent() >= depth) {
            if (depth > deepestIndent) {
                ++m_unknownTests;
                leave(code(), at(m_commands, m_next)["parameters"]);
                take();
            } else {
                append(steps, command(depth));
            }
        }
        return steps;
    }

    std::string lines(int lineCode, std::string text = {})
    {
        while (code() == lineCode)
            text += (text.empty() ? "" : "\n") + at(take(), 0).text();
        return text;
    }

    void leave(int command, const Value& parameters)
    {
        m_conversion.keep(Cause::Command, fmt::format("{} {}", commandName(command), schema::toJson(parameters)));
    }

    List command(int depth)
    {
        const int command = code();
        const Value& parameters = take();
        switch (command) {
        case 0:
        case 118:
        case 404:
        case 412:
        case 413:
        case 505:
            return {};
        case 101:
        case 105:
            return {typed("message",
                          {{"speaker", group("nobody")},
                           {"text", messageText(m_conversion, lines(command + 300))},
                           {"name", plainText(m_conversion, at(parameters, 4).text())},
                           {"face", faceAsset(m_conversion, at(parameters, 0).text(), whole(at(parameters, 1)))}})};
        case 102:
            return {choice(depth)};
        case 108:
            if (const std::string text = lines(408, at(parameters, 0).text()); text.find('<') != std::string::npos)
                m_conversion.keep(Cause::NoteTag, text);
            else
                m_conversion.note("Comment: " + text);
            return {};
        case 111:
            return {branch(parameters, depth)};
        case 112:
            return {loop(depth)};
        case 113:
            return {typed(m_loops > 0 ? "break" : "end")};
        case 119:
            return jump(parameters);
        case 355:
            m_conversion.keep(Cause::Script, lines(655, at(parameters, 0).text()));
            return {};
        case 356:
            m_conversion.keep(Cause::PluginCommand, at(parameters, 0).text());
            return {};
        case 357:
            lines(657);
            m_conversion.keep(Cause::PluginCommand,
                              fmt::format("{} {} {}", at(parameters, 0).text(), at(parameters, 1).text(),
                                          schema::toJson(at(parameters, 3))));
            return {};
        default:
            if (std::optional<List> steps = commandSteps(m_conversion, command, parameters, m_members))
                return std::move(*steps);
            leave(command, parameters);
            return {};
        }
    }

    Value choice(int depth)
    {
        List answers;
        while (isNext(402, depth) || isNext(403, depth)) {
            const std::string label = code() == 402
                ? plainText(m_conversion, at(at(m_commands, m_next)["parameters"], 1).text())
                : at(m_conversion.game.system["terms"]["commands"], 22).text();
            take();
            answers.emplace_back(Object{{"label", label}, {"steps", block(depth + 1)}});
        }
        return typed("choice", {{"text", ""}, {"answers", answers}});
    }

    Value branch(const Value& parameters, int depth)
    {
        const std::optional<Value> clause = branchClause(m_conversion, parameters, m_members);
        if (!clause) {
            ++m_unknownTests;
            const bool isScript = whole(at(parameters, 0)) == 12;
            m_conversion.keep(isScript ? Cause::Script : Cause::Command,
                              "A branch that counts as false: "
                                  + (isScript ? at(parameters, 1).text() : schema::toJson(parameters)));
        }
        const List then = block(depth + 1);
        List otherwise;
        if (isNext(411, depth)) {
            take();
            otherwise = block(depth + 1);
        }
        return ifStep(clause.value_or(formulaClause("false")), then, otherwise);
    }

    Value loop(int depth)
    {
        const int unknownBefore = m_unknownTests;
        ++m_loops;
        const List steps = block(depth + 1);
        --m_loops;
        // The loop's exit may depend on a condition that could not be converted.
        return typed("repeat", {{"times", m_unknownTests > unknownBefore ? "1" : ""}, {"steps", steps}});
    }

    List jump(const Value& parameters)
    {
        for (int label = 0; label < std::ssize(m_commands.list()); ++label) {
            if (whole(at(m_commands, label)["code"]) != 118 || at(m_commands, label)["parameters"] != parameters)
                continue;
            if (!m_labels.contains(label)) {
                m_labels[label] = m_conversion.reserve(content::Kind::SharedEvent, labelName(label));
                m_unreadLabels.push_back(label);
            }
            return {typed("link_event", {{"event", m_labels[label]}}), typed("end")};
        }
        m_conversion.warn(Cause::MissingRow, fmt::format("The label “{}” does not exist.", at(parameters, 0).text()));
        return {};
    }

    Conversion& m_conversion;
    const Value& m_commands;
    const List* m_members;
    int m_next = 0;
    int m_loops = 0;
    int m_unknownTests = 0;
    std::map<int, std::string> m_labels;
    std::vector<int> m_unreadLabels;
};

} // namespace

List eventSteps(Conversion& conversion, const Value& commands, const List* members)
{
    return EventPageReader(conversion, commands, members).readAll();
}

} // namespace bw::exchange::rpgmaker

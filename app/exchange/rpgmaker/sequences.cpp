#include "app/exchange/rpgmaker/art.h"

// How actions are acted out: from the side, a step forward and a motion; from the front, a flash.
namespace bw::exchange::rpgmaker {
namespace {

constexpr int stepFrames = 12;
constexpr int motionFrames = 36;

// `motion` is blank for a battler who only flashes. `animation` is played as the blow lands, unless it is 0.
std::string sequenceOf(Conversion& conversion, const std::string& motion, int animation = 0)
{
    const std::string shown = conversion.key(Table::Animations, animation);
    return madeOnce(conversion, fmt::format("sequence {} {}", motion, shown), [&] {
        const Value& row = conversion.game.row(Table::Animations, animation);
        const int blow = motion.empty() ? 16 : stepFrames + motionFrames / 2;
        const int hit = blow + (shown.empty() ? 0 : animationFrames(row));
        List clips{typed("hit", {{"start", hit}, {"frames", 0}, {"waits_for_animations", true}})};
        if (motion.empty()) {
            clips.push_back(typed("transform", {{"tint", "#ffffff80"}, {"frames", 2}}));
            clips.push_back(typed("transform", {{"start", 2}, {"frames", blow - 2}}));
        } else {
            // A sequence's lengths are for a stage that is 960 across or 540 high, whichever is the tighter fit.
            const QSize screen = layoutOf(conversion.game).screen;
            const double step = std::round(48 * std::max(960.0 / screen.width(), 540.0 / screen.height()));
            clips.push_back(typed("move", {{"to", "home"}, {"x", step}, {"frames", stepFrames}}));
            clips.push_back(
                typed("pose", {{"pose", "named"}, {"name", motion}, {"start", stepFrames}, {"frames", motionFrames}}));
            clips.push_back(typed(
                "move",
                {{"to", "home"}, {"start", std::max(hit, stepFrames + motionFrames) + 1}, {"frames", stepFrames}}));
        }
        if (!shown.empty())
            clips.push_back(typed("animation", {{"animation", shown}, {"start", blow}, {"frames", hit - blow}}));
        const std::string name = motion.empty() ? "Flash" : "Step forward: " + motion;
        return conversion.addNew(content::Kind::Sequence, shown.empty() ? name : name + ", " + row["name"].text(),
                                 Object{{"clips", clips}});
    });
}

bool isFromTheSide(const Conversion& conversion)
{
    return conversion.game.system["optSideView"].flag();
}

} // namespace

std::string flashSequence(Conversion& conversion)
{
    return sequenceOf(conversion, {});
}

std::string attackSequence(Conversion& conversion, const Value& weapon)
{
    constexpr std::array motions{"thrust", "swing", "missile"};
    const Game& game = conversion.game;
    const int motion = std::clamp(whole(at(game.system["attackMotions"], whole(weapon["wtypeId"]))["type"]), 0, 2);
    const bool showsWeapon = whole(game.row(Table::Skills, 1)["animationId"]) < 0;
    const int animation = weapon.isObject() ? whole(weapon["animationId"]) : 1;
    return sequenceOf(conversion, isFromTheSide(conversion) ? motions[motion] : "", showsWeapon ? animation : 0);
}

std::string usableSequence(Conversion& conversion, Table table, int id)
{
    // Guarding has a pose of its own.
    if (table == Table::Skills && id == 2)
        return {};
    if (!isFromTheSide(conversion))
        return flashSequence(conversion);
    const List& magic = conversion.game.system["magicSkills"].list();
    const bool isMagic = std::count(magic.begin(), magic.end(), conversion.game.row(table, id)["stypeId"]) > 0;
    return sequenceOf(conversion,
                      table == Table::Items          ? "item"
                          : table == Table::Counters ? "swing"
                          : isMagic                  ? "spell"
                                                     : "skill");
}

} // namespace bw::exchange::rpgmaker

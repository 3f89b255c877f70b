#pragma once

#include "engine/content/records/words.h"
#include "engine/stage/draw/sprite.h"
#include "engine/stage/scene/scene.h"

namespace bw::stage {

// The part of a field that is in view.
struct FieldView {
    Rect area;
    Size cell;
    int firstColumn = 0;
    int firstRow = 0;
    int fieldColumns = 1;

    Rect rectOf(int index) const;
    bool shows(int index) const { return index != none && area.contains(rectOf(index).centre()); }
};

// What a sequence is doing to a battler, besides moving it.
struct Acting {
    struct Pose {
        const content::PoseClip* clip = nullptr;
        double frames = 0; // Since it began.
        double progress = 0;
    };

    double zoom = 1; // Its body is already this many times its usual size.
    double rotation = 0; // Degrees forwards, about its middle.
    double opacity = 1;
    Rgba tint;
    std::vector<Point> afterImages; // From its body, the newest first.
    Pose pose;
};

// Where a battler stands in this frame, before its pose.
struct Placed {
    int battler = none;
    Sprite sprite;
    Point ground;
    Rect body;
    double forwards = 1; // 1 if it faces right, -1 if left.
    bool flipped = false;
    bool portrait = false; // A hero in front view, whose `body` is its place in the party's window.
    Acting acting;
};

// What the functions that draw a frame share.
struct Frame {
    const battle::Ruleset& rules;
    const Scene& scene;
    const content::Words& words;
    Canvas& canvas;
    Rect whole; // The stage. This, the arena and the battlers' places are in the stage's own units.
    Rect arena;
    double now = 0;
    bool frontView = false;
    double sway = 0; // How far the camera has moved the ground, and whoever stands on it.
    double gathered = 0; // How far the heroes have moved aside for the spoils, from 0 to 1.
    Point arenaCentreInList; // It stays there wherever the camera goes.
    FieldView field;
    std::vector<Placed> placed; // From back to front.

    const ShownBattler& figure(int battler) const { return scene.picture.figures[battler]; }
    const content::Fighter& looksOf(int battler) const { return figure(battler).looksIn(rules); }
    // Null for a battler who is not on the stage.
    const Placed* find(int battler) const;
    bool isLow(int battler) const { return figure(battler).pools[rules.lifePool].share() <= 0.25; }
    // A battler's name. If it must be cut short, it keeps the letter that tells "Slime A" from "Slime B".
    std::string nameWithin(int battler, double width, const Font& font) const;
    void name(int battler, const Rect& rect, const Font& font, Rgba color) const;
};

FieldView fieldView(const Frame& frame);
// `portraits` are on the HUD. In front view, a hero who has none is not placed.
std::vector<Placed> placeBattlers(const Frame& frame, const std::map<int, Rect>& portraits);
// Where a battler who is not on the stage would stand, if it were as `figure` says.
Placed placeOffStage(const Frame& frame, int battler, const ShownBattler& figure);

void drawField(const Frame& frame);
void drawBattlers(const Frame& frame);
void drawAuras(const Frame& frame, const Placed& placed, const Rect& body);
// Draws a badge on the HUD for each state that counts down or stacks, each `step` away from the last.
void drawCounts(const Frame& frame, int battler, Point badge, Point step);
void drawSparks(const Frame& frame, int battler, const Rect& body);

} // namespace bw::stage

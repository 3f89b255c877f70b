#pragma once

#include "engine/content/steps/show_steps.h"
#include "engine/stage/scene/geometry.h"
#include "engine/wording/narrator.h"

namespace bw::stage {

struct LogLine {
    int turn = 0;
    std::string text;
    bool headline = false;
    std::size_t event = 0; // Index into Battle::events.
    bool isOnStage = false; // A battle log widget shows it.
};

struct Overlay {
    std::string image;
    Point centre; // In percent of the stage.
};

struct Speech {
    int speaker = battle::none;
    content::RichText words;
    std::string name; // This and the face take the place of the speaker's.
    std::string face;
};

enum class Affinity : std::uint8_t { Neutral, Weak, Resistant };

struct Spoil {
    battle::Event event;
    std::string text;
    int level = 0; // For experience: the hero's level after all of it has been counted.
};

// The log, scenery and music that result from the events shown so far. After an edit to looks, it is rebuilt from the
// first event.
struct History {
    explicit History(const battle::Battle& battle);

    // Takes in the battle's next event.
    void follow(const battle::Battle& battle);

    wording::Narrator narrator;
    std::size_t told = 0; // How many events it has taken in.
    std::vector<LogLine> log;
    std::string background;
    std::map<int, Overlay> overlays; // By slot.
    std::string music;
    std::optional<content::MusicStep> musicStep; // The step that started it, if one did.
    Speech speech; // The last message or question.
    std::vector<Spoil> spoils; // What has been gained since the last action.
    // What the last hit of each element showed, by fighter and then by element.
    std::map<int, std::map<int, Affinity>> affinities;
    std::optional<battle::Event> end;
};

bool isSpoil(const battle::Event& event);

} // namespace bw::stage

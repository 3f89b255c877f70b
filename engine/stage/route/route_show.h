#pragma once

#include "engine/playthrough/route_replay.h"
#include "engine/stage/route/route_scene.h"
#include "engine/stage/stage.h"

namespace bw::stage {

// Shows a party on its route, and hands over to a Stage for each fight. Like the stage, it computes no result.
class RouteShow : public Show {
public:
    RouteShow(playthrough::RoutePlaythrough playthrough, Host host);

    void tick(double frames) override;
    DrawList draw() const override;
    bool busy() const override;
    std::vector<Sound> takeSounds() override;
    Sound music() const override;

    void setViewport(const Viewport& viewport) override;
    void setOptions(const PlayerOptions& options) override;
    void press(Key key) override;
    void hover(Point point) override;
    void click(Point point) override;
    void wheel(Point point, int lines) override;

    // With a chooser, the party walks by itself and the chooser fights.
    void setAutoPlayer(Stage::Chooser chooser);
    bool playsItself() const { return static_cast<bool>(m_autoPlayer); }
    // For a paused preview: each step and each change of scene happens at once.
    void setStill(bool still);
    // Leaves only the map, to lie behind a menu.
    void hideDisplays() { m_scene.bare = true; }
    // Takes one step, or plays one action of the fight.
    void stepAction(const Stage::Chooser& chooser);

    // Goes on after a defeat. False unless the party has lost.
    bool retry(route::Retry from);

    // Shows the same journey on an edited route. The chooser finishes any earlier fight that now goes differently.
    void replayOn(route::PreparedRoutePtr preparedRoute, const Stage::Chooser& standIn);
    void rename(content::Kind kind, const std::string& from, const std::string& to);
    // Shows this in place of the fight that the party is in: the same battle, rewound or tweaked.
    void replaceFight(playthrough::Playthrough fight);
    // Goes straight to the fight that the party has stepped into, at the point that `fight` has reached.
    void resumeFight(playthrough::Playthrough fight);

    // Walks and fights as the replay did, until the player takes a step. Call it before the party has moved.
    void follow(playthrough::RouteReplay replay) { m_followed = std::move(replay); }
    // Why that replay has stopped; blank if it has not.
    std::string whyReplayStops() const;
    // The journey so far, with the fight on show.
    playthrough::RouteReplay replay() const;

    const playthrough::RoutePlaythrough& playthrough() const { return m_playthrough; }
    const route::Walk& walk() const { return m_playthrough.walk(); }
    // Null while the map is shown.
    Stage* fight() const { return m_fight.get(); }
    // Null unless it is open.
    const PartyScreen* partyScreen() const { return m_scene.partyScreen ? &*m_scene.partyScreen : nullptr; }
    // Why the troop that the party has met cannot be fought. A fight that had begun goes on under its last valid rules.
    const schema::Problems& errors() const { return m_errors; }
    // The end of the walk has been shown, and then dismissed.
    bool dismissed() const { return m_dismissed; }

private:
    enum class Phase : std::uint8_t { Standing, Striding, Alarmed, Fighting, Ended };

    double framesToWait() const;
    bool moveOn();
    std::vector<int> automaticPath(bool guided) const;
    void takeStep();
    void followPartyChanges();
    void strideToCell();
    void arrive();
    void beginFight();
    void endFight();
    void settle();
    void standOnCell();
    void refreshCamp();
    void tell(const std::string& text);
    void play(const content::Link<content::Kind::Asset>& sound);
    bool takesOrders() const;
    int cellUnder(Point point) const;
    void openPartyScreen(int hero);
    void pressOnPartyScreen(Key key);
    void clickOnPartyScreen(Point point);

    playthrough::RoutePlaythrough m_playthrough;
    std::optional<playthrough::RouteReplay> m_followed;
    Host m_host;
    Viewport m_viewport;
    PlayerOptions m_options;
    RouteScene m_scene;
    Phase m_phase = Phase::Standing;
    std::unique_ptr<Stage> m_fight;
    std::string m_troop; // The troop of that fight.
    Stage::Chooser m_autoPlayer;
    std::vector<Sound> m_sounds;
    schema::Problems m_errors;
    int m_changesFollowed = -1; // The count of steps at which the replay's changes to the party were last made.
    int m_hovered = -1;
    double m_endScreenFrames = 0;
    bool m_still = false;
    bool m_stepsByBot = false; // Set during `stepAction`.
    bool m_dismissed = false;
};

} // namespace bw::stage

#pragma once

#include "app/player/window/player_options.h"
#include "app/player/window/progress_store.h"
#include "app/view/show_runner.h"
#include "engine/pack/pack.h"
#include "engine/stage/route/route_show.h"

#include <QColor>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace bw::player {

// A failure's message names the file.
schema::Result<playthrough::AnyReplay> readReplay(const QString& path);

// Plays a pack's routes and troops, one at a time.
class Player : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the player.")
    Q_PROPERTY(bw::view::ShowRunner* runner READ runner CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString fontFamily MEMBER m_fontFamily NOTIFY changed)
    Q_PROPERTY(QString optionsHint READ optionsHint NOTIFY changed)
    Q_PROPERTY(QSizeF stageSize MEMBER m_stageSize CONSTANT)
    Q_PROPERTY(QColor windowColor MEMBER m_windowColor CONSTANT)
    Q_PROPERTY(QColor borderColor MEMBER m_borderColor CONSTANT)
    Q_PROPERTY(QColor textColor MEMBER m_textColor CONSTANT)
    Q_PROPERTY(QColor accentColor MEMBER m_accentColor CONSTANT)
    // The menu that lies over the stage before and after a battle; it has no lines during one.
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)
    Q_PROPERTY(int firstLine READ firstLine NOTIFY changed)
    // How many of the first lines are routes, which stand apart from the single battles.
    Q_PROPERTY(int routeLines READ routeLines NOTIFY changed)
    Q_PROPERTY(bool showsOptions READ showsOptions NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER m_trouble NOTIFY changed)
    // The result of saving or opening a replay, or why the shown replay has stopped.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY newsChanged)
    Q_PROPERTY(QString replayStop MEMBER m_replayStop NOTIFY replayStopChanged)

public:
    // With no seed, each battle gets a random one. Routes' progress is kept in the folder, if one is given.
    Player(pack::Pack pack, std::optional<std::uint64_t> seed, const QString& progressFolder = {});
    ~Player() override;

    // Takes the best of these tags, which have commas between them. Whatever is on show goes on in it.
    void setLanguage(const std::string& wanted);
    // Starts a battle. Returns the errors, if any, that prevent it.
    schema::Problems fight(const std::string& troopKey);
    // Starts a route afresh. Returns the errors, if any, that prevent it.
    schema::Problems walk(const std::string& routeKey);
    // Goes on with a route from where it was left, or starts it. If it cannot, the list shows, and says why.
    void carryOn(const std::string& routeKey);
    // Starts a replay of a battle or a route. Returns the errors, if any, that prevent it.
    schema::Problems watch(const playthrough::AnyReplay& replay);
    // Lists the routes, and then the troops.
    void offerTroops();

    view::ShowRunner* runner() { return &m_runner; }
    // Null unless a battle is on show.
    const stage::Stage* stage() const { return m_route ? m_route->fight() : m_stage.get(); }
    // Null unless a route is being walked.
    const stage::RouteShow* route() const { return m_route.get(); }
    QString optionsHint() const;
    QString heading() const;
    QStringList lines() const;
    // No line is highlighted after a battle, so that one extra Enter does not restart it and lose the replay.
    int firstLine() const { return m_optionLine.value_or(m_screen == Screen::Troops ? m_chosen : -1); }
    int routeLines() const { return m_screen == Screen::Troops && !m_optionLine ? routeCount() : 0; }
    bool showsOptions() const { return m_optionLine.has_value(); }

    Q_INVOKABLE void highlight(int line);
    Q_INVOKABLE void choose(int line);
    Q_INVOKABLE void back();
    // The options take the place of the menu, and hold the battle.
    Q_INVOKABLE void toggleOptions();
    Q_INVOKABLE void askOpenReplay();
    Q_INVOKABLE void askSaveReplay();

signals:
    void changed();
    void finished();
    void newsChanged();
    void replayStopChanged();

private:
    enum class Screen : std::uint8_t { Troops, Battle, Afterwards };
    struct MenuLine {
        std::string label;
        std::function<void(Player&)> choose;
    };

    std::vector<MenuLine> menuLines() const;
    std::vector<MenuLine> linesAfterwards() const;
    MenuLine startOverLine(const content::Record& route) const;
    void report(const schema::Problems& problems);
    void retry(route::Retry from);
    void keepProgress();
    void chooseOption(int line);
    int routeCount() const { return static_cast<int>(m_pack.content.records(content::Kind::Route).size()); }
    std::uint64_t nextSeed() const;
    void begin(int offer, std::unique_ptr<stage::Stage> stage, std::unique_ptr<stage::RouteShow> route);
    void watchBattle();
    void noteReplay();

    pack::Pack m_pack; // In the chosen language.
    content::Content m_untranslated;
    std::string m_language;
    std::optional<std::uint64_t> m_seed;
    ProgressStore m_progress;
    QTimer m_saveTimer;
    bool m_keepsProgress = false; // Off for a replay, which must not take the place of the player's own journey.
    view::ShowRunner m_runner;
    std::unique_ptr<stage::Stage> m_stage;
    std::unique_ptr<stage::RouteShow> m_route;
    std::unique_ptr<stage::Show> m_scenery;
    Screen m_screen = Screen::Troops;
    std::vector<content::RecordPtr> m_offers; // The routes, and then the troops.
    int m_chosen = 0;
    stage::PlayerOptions m_options = storedOptions();
    std::optional<int> m_optionLine; // Set while the options are open.
    QString m_trouble;
    std::optional<std::size_t> m_recordedInputs; // The number of recorded inputs, if the stage is playing a replay.
    QString m_news;
    QString m_replayStop;
    QString m_title;
    QString m_fontFamily;
    QSizeF m_stageSize;
    QColor m_windowColor;
    QColor m_borderColor;
    QColor m_textColor;
    QColor m_accentColor;
};

} // namespace bw::player

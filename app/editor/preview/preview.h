#pragma once

#include "app/document/document.h"
#include "app/editor/preview/demonstration.h"
#include "app/editor/preview/inspector.h"
#include "app/editor/preview/live_fight.h"
#include "app/editor/preview/live_route.h"
#include "app/editor/preview/log_model.h"
#include "app/editor/preview/timeline.h"
#include "app/editor/preview/why_not_list.h"
#include "app/view/show_runner.h"
#include "engine/content/languages/translator.h"
#include "engine/lab/simulation/battle_series.h"
#include "engine/stage/showcase.h"

#include <QPointer>

namespace bw::editor {

// The record itself, if it is a skin or a screen, to be shown in place of a battle's own.
stage::LookChoice lookChoiceFor(const content::Content& content, const content::RecordId& record);

// The fight beside the form. It follows the selection and every edit.
class Preview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns the preview.")
    Q_PROPERTY(bw::view::ShowRunner* runner READ runner CONSTANT)
    Q_PROPERTY(bw::editor::LogModel* log READ log CONSTANT)
    Q_PROPERTY(bw::editor::Timeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(bw::editor::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(bw::editor::WhyNotList* whyNot READ whyNot CONSTANT)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(bool autoPlay READ autoPlay WRITE setAutoPlay NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    // Keys of a party and a turn system; blank is the troop's own.
    Q_PROPERTY(QString party READ party WRITE setParty NOTIFY changed)
    Q_PROPERTY(QString turns READ turns WRITE setTurns NOTIFY changed)
    // A language's tag; blank is the first.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QString languageLabel READ languageLabel NOTIFY changed)
    Q_PROPERTY(QString seedText READ seedText WRITE setSeedText NOTIFY changed)
    Q_PROPERTY(QString partyName READ partyName NOTIFY changed)
    Q_PROPERTY(QString turnsName READ turnsName NOTIFY changed)
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    Q_PROPERTY(bool showing READ showing NOTIFY changed)
    Q_PROPERTY(bool showsBattle READ showsBattle NOTIFY changed)
    Q_PROPERTY(bool showsRoute READ showsRoute NOTIFY changed)
    // The name of the record that is shown in place of the fight, or blank.
    Q_PROPERTY(QString demonstrated READ demonstrated NOTIFY changed)
    Q_PROPERTY(QString clock MEMBER m_clock NOTIFY statusChanged)
    Q_PROPERTY(bool routeIsLost MEMBER m_routeIsLost NOTIFY statusChanged)
    Q_PROPERTY(QString trouble READ trouble NOTIFY statusChanged)

public:
    explicit Preview(QObject* parent = nullptr);

    // Null for none.
    void setDocument(document::Document* document);
    void select(const content::RecordId& record);
    // Says who a skill or an item is shown between. Call `recast` when that changes.
    void setCasting(std::function<UserAndTarget(const content::RecordId& action)> casting);
    void recast();

    // Shows a recorded battle from its start, with all of it on the timeline.
    void watch(const lab::RecordedBattle& recorded);
    void openReplay(const QString& path);
    void saveReplay(const QString& path);

    // The setup that the troop is fought with. It is not saved in the project.
    const battle::Setup& setup() const { return m_setup; }
    const RewindableFight& shownFight() const;
    // Runs a change that may replace the stage. Does nothing if no battle is shown.
    void alterFight(const std::function<void(RewindableFight&)>& change);
    // The battle on show, which may be a demonstration or a fight on a route. Null if there is none.
    const stage::Stage* stage() const { return shownFight().stage(); }
    // Null unless a route is on show.
    stage::RouteShow* routeShow() const { return showsRoute() ? m_route.show() : nullptr; }
    const playthrough::Playthrough* playthrough() const { return stage() ? &stage()->playthrough() : nullptr; }

    view::ShowRunner* runner() { return &m_runner; }
    LogModel* log() { return &m_log; }
    Timeline* timeline() { return &m_timeline; }
    Inspector* inspector() { return &m_inspector; }
    WhyNotList* whyNot() { return &m_whyNot; }
    bool paused() const { return m_runner.paused(); }
    void setPaused(bool paused);
    bool autoPlay() const { return m_autoPlay; }
    void setAutoPlay(bool autoPlay);
    double speed() const { return m_runner.speed(); }
    void setSpeed(double speed);
    QString party() const { return QString::fromStdString(m_setup.party); }
    void setParty(const QString& key);
    QString turns() const;
    void setTurns(const QString& key);
    std::uint64_t seed() const { return m_seed; }
    QString seedText() const { return QString::number(m_seed); }
    void setSeedText(const QString& digits);
    QString partyName() const;
    QString turnsName() const;
    double aspect() const;
    bool showing() const { return m_runner.show() != nullptr; }
    bool showsBattle() const { return stage() != nullptr; }
    bool showsRoute() const { return m_route.isChosen() && !m_aside; }
    QString demonstrated() const;
    QString trouble() const { return m_trouble; }

    QString language() const { return QString::fromStdString(m_language); }
    void setLanguage(const QString& tag);
    QString languageLabel() const;

    Q_INVOKABLE void step();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void retry(bool fromLastRest);
    Q_INVOKABLE void backToFight();
    Q_INVOKABLE void askOpenReplay();
    Q_INVOKABLE void askSaveReplay();
    // Asks for the field at a dotted path to be shown.
    Q_INVOKABLE void reveal(const QString& path);
    // Each is a list of {key, label}.
    Q_INVOKABLE QVariantList parties() const;
    Q_INVOKABLE QVariantList turnSystems() const;
    Q_INVOKABLE QVariantList languages() const;

signals:
    void changed();
    void statusChanged();
    // The shown battle has advanced, or been replaced.
    void battleMoved();
    void revealWanted(const bw::schema::Path& path);
    void alerted(const QString& title, const QString& message);
    void noticed(const QString& message);
    // Asks for the stage to take the keyboard focus.
    void focusWanted();

private:
    // The project in the chosen language.
    const content::Content& content() const { return m_content; }
    void translate();
    RewindableFight& fightToAlter() { return const_cast<RewindableFight&>(shownFight()); }
    void follow(const document::Change& change);
    void updateFight();
    void updateAside();
    void present();
    void showStage();
    void forgetLoadedSetup();
    battle::RulesetPtr compileToLoad(const battle::Setup& setup, const QString& failure);
    void load(playthrough::Playthrough recorded);
    void openWalk(const playthrough::RouteReplay& replay, const QString& name, const QString& failure);
    void applyControls();
    void readStatus();

    QPointer<document::Document> m_document;
    content::Content m_content;
    content::Translator m_translator;
    std::string m_language;
    view::ShowRunner m_runner;
    LogModel m_log;
    LiveFight m_fight;
    LiveFight m_demonstration;
    LiveRoute m_route{m_runner.host()}; // While a route is chosen, it is shown in place of the fight.
    bool m_routeIsLost = false;
    const stage::Stage* m_routeFight = nullptr; // The route's fight whose log is shown.
    std::unique_ptr<stage::Showcase> m_showcase;
    std::optional<content::RecordId> m_aside; // The record that is shown in place of the fight.
    content::RecordId m_selected;
    std::function<UserAndTarget(const content::RecordId&)> m_casting = [](const content::RecordId&) {
        return UserAndTarget();
    };
    Timeline m_timeline{*this};
    Inspector m_inspector{*this};
    WhyNotList m_whyNot{*this};
    battle::Setup m_setup;
    std::uint64_t m_seed = 1;
    bool m_autoPlay = false;
    bool m_repeats = false;
    std::tuple<std::uint64_t, std::size_t, int, battle::Awaiting, bool>
        m_moment; // A snapshot that is compared to tell whether the battle has advanced.
    QString m_clock;
    QString m_trouble;
};

} // namespace bw::editor

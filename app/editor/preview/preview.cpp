// What the preview shows. Its controls are in preview_controls.cpp, and its replays in preview_replays.cpp.

#include "app/editor/preview/preview.h"

#include "app/editor/preview/notices.h"
#include "engine/content/languages/tags.h"
#include "engine/content/references.h"
#include "engine/wording/phrases.h"

#include <QSettings>

namespace bw::editor {

stage::LookChoice lookChoiceFor(const content::Content& content, const content::RecordId& record)
{
    return {record.kind == content::Kind::Skin ? content::resolved<content::Skin>(content, record.key) : nullptr,
            record.kind == content::Kind::Screen ? content::resolved<content::Screen>(content, record.key) : nullptr};
}

Preview::Preview(QObject* parent)
    : QObject(parent)
    , m_fight(m_runner.host())
    , m_demonstration(m_runner.host())
{
    connect(&m_runner, &view::ShowRunner::frameChanged, this, &Preview::readStatus);
    static constexpr auto mutedSetting = "preview/muted";
    m_runner.setMuted(QSettings().value(mutedSetting).toBool());
    connect(&m_runner, &view::ShowRunner::mutedChanged, this,
            [this] { QSettings().setValue(mutedSetting, m_runner.muted()); });
}

void Preview::setDocument(document::Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_runner.setShow(nullptr);
    m_runner.setSource(document ? document->assetBytes() : content::AssetBytes());
    m_fight.clear();
    m_route.choose({});
    m_aside.reset();
    m_setup = {};
    m_language.clear();
    translate();
    if (document) {
        connect(document, &document::Document::changed, this, &Preview::follow);
        connect(document, &QObject::destroyed, this, [this] { setDocument(nullptr); });
    }
    updateFight();
    present();
}

void Preview::select(const content::RecordId& record)
{
    // The selection may follow an edit before the preview does.
    translate();
    m_selected = record;
    if (record.kind == content::Kind::Language && !record.key.empty() && record.key != m_language) {
        m_language = record.key;
        translate();
        updateFight();
    }
    if (record == m_aside)
        return;
    m_runner.setShow(nullptr);
    m_demonstration.clear();
    m_showcase.reset();
    m_aside = record;
    if (record.kind == content::Kind::Route) {
        m_aside.reset();
        m_route.choose(record.key);
        forgetLoadedSetup();
        updateFight();
    } else if (record.kind == content::Kind::Troop && !m_route.reaches(record)
               && (record.key != m_setup.troop || m_route.isChosen())) {
        m_route.choose({});
        m_setup.troop = record.key;
        forgetLoadedSetup();
        updateFight();
    }
    present();
}

void Preview::setCasting(std::function<UserAndTarget(const content::RecordId& action)> casting)
{
    m_casting = std::move(casting);
}

void Preview::recast()
{
    if (m_aside && m_repeats) {
        translate();
        present();
    }
}

void Preview::backToFight()
{
    m_aside.reset();
    present();
}

void Preview::follow(const document::Change& change)
{
    for (const document::Change::Rename& rename : change.renames) {
        renameIn(m_setup, rename.kind, rename.from, rename.to);
        m_fight.rename(rename.kind, rename.from, rename.to);
        m_route.rename(rename.kind, rename.from, rename.to);
        m_demonstration.rename(rename.kind, rename.from, rename.to);
        if (m_selected == content::RecordId{rename.kind, rename.from})
            m_selected.key = rename.to;
        if (m_aside == content::RecordId{rename.kind, rename.from})
            m_aside = {rename.kind, rename.to};
        if (rename.kind == content::Kind::Language && m_language == rename.from)
            m_language = rename.to;
    }
    translate();
    updateFight();
    present();
}

void Preview::translate()
{
    m_content = m_document ? m_translator.translate(m_document->content(), m_language) : content::Content();
}

void Preview::updateFight()
{
    if (!content().find(content::Kind::Party, m_setup.party))
        m_setup.party.clear();
    if (!content().find(content::Kind::Bot, m_setup.bot))
        m_setup.bot.clear();
    if (!content().find(content::Kind::Troop, m_setup.troop)) {
        const auto* first = content().first<content::Troop>();
        m_setup.troop = first ? first->key : "";
    }
    m_route.update(content(), m_setup, m_seed);
    if (m_setup.troop.empty() || m_route.isChosen())
        m_fight.clear();
    else
        m_fight.update(content(), m_setup, m_seed);
}

// Brings up to date whatever is shown in place of the fight, or drops it if the fight is the better view.
void Preview::updateAside()
{
    if (m_aside && !content().find(m_aside->kind, m_aside->key))
        m_aside.reset();
    if (m_aside && (m_aside->kind == content::Kind::Background || m_aside->kind == content::Kind::Animation)) {
        stage::Showcase::Subject subject{m_aside->key, {}};
        if (m_aside->kind == content::Kind::Animation) {
            const auto* first = content().first<content::Background>();
            const std::string otherwise = first ? first->key : "";
            subject = {m_fight.stage() ? m_fight.stage()->scene().history.background : otherwise, m_aside->key};
        }
        if (m_showcase)
            m_showcase->change(content(), subject);
        else
            m_showcase = std::make_unique<stage::Showcase>(content(), subject, m_runner.host());
        return;
    }

    m_showcase.reset();
    std::optional<Demonstration> shown;
    if (m_aside && !m_fight.reaches(*m_aside) && !m_route.reaches(*m_aside)) {
        const bool isAction = m_aside->kind == content::Kind::Skill || m_aside->kind == content::Kind::Item;
        shown = demonstrate(content(), *m_aside, m_setup, isAction ? m_casting(*m_aside) : UserAndTarget());
    }
    m_repeats = shown && shown->repeats;
    if (!shown) {
        m_aside.reset();
        m_demonstration.clear();
        return;
    }
    m_demonstration.update(shown->content, shown->setup, m_seed);
    if (m_repeats)
        m_demonstration.restart();
}

void Preview::present()
{
    updateAside();
    if (!m_aside && !paused())
        fightToAlter().playOn();
    showStage();
}

const RewindableFight& Preview::shownFight() const
{
    if (showsRoute())
        return m_route;
    return m_aside ? m_demonstration : m_fight;
}

void Preview::alterFight(const std::function<void(RewindableFight&)>& change)
{
    if (!stage())
        return;
    change(fightToAlter());
    showStage();
}

void Preview::showStage()
{
    stage::Stage* shown = shownFight().stage();
    if (shown)
        shown->setLook(lookChoiceFor(content(), m_selected));
    m_routeFight = m_route.stage();
    m_log.replace(shown);
    m_moment = {};
    applyControls();
    stage::Show* show = routeShow() ? static_cast<stage::Show*>(routeShow()) : shown;
    m_runner.setShow(m_showcase ? m_showcase.get() : show);
    if (!shown)
        emit battleMoved();
    emit changed();
}

void Preview::readStatus()
{
    if (m_route.stage() != m_routeFight && routeShow() && m_runner.show() == routeShow()) {
        m_route.dropFuture();
        present();
        return;
    }
    QString clock = showsRoute() ? m_route.progress() : QString();
    if (const stage::Stage* shown = stage()) {
        const stage::Scene& scene = shown->scene();
        if (m_repeats && scene.history.end && !paused() && m_runner.show() == shown) {
            restart();
            return;
        }
        if (fightToAlter().keepUp())
            return setPaused(false);
        m_log.extend(shown);
        clock = tr("turn %1 · %2")
                    .arg(scene.picture.turn)
                    .arg(QString::fromStdString(wording::clockTime(scene.picture.frame)));
        const battle::Battle& battle = shown->battle();
        const std::tuple moment(battle.hash(), scene.history.told, battle.deciding(), battle.awaiting(),
                                shownFight().hasFuture());
        if (std::exchange(m_moment, moment) != moment || clock != m_clock)
            emit battleMoved();
    }
    const QString trouble =
        showsRoute() ? m_route.trouble(content()) : troubleWith(m_aside ? m_demonstration : m_fight, content());
    const bool routeIsLost = routeShow() && routeShow()->walk().status() == route::Status::Defeated;
    if (std::exchange(m_routeIsLost, routeIsLost) == routeIsLost && clock == m_clock && trouble == m_trouble)
        return;
    m_clock = clock;
    m_trouble = trouble;
    emit statusChanged();
}

QString Preview::demonstrated() const
{
    const content::RecordPtr record = m_aside ? content().find(m_aside->kind, m_aside->key) : nullptr;
    return record ? QString::fromStdString(record->title()) : QString();
}

} // namespace bw::editor

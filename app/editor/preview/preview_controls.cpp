// The preview's buttons, and its choice of party, turn system and seed.

#include "app/editor/core/picker_option.h"
#include "app/editor/preview/preview.h"
#include "engine/content/languages/tags.h"
#include "engine/content/records/settings.h"

namespace bw::editor {
namespace {

battle::Choice sensibleChoice(const battle::Battle& battle)
{
    return bots::choose(battle, bots::Bot::Sensible);
}

// In the order of content::TurnSystem.
std::vector<schema::Choice> turnSystemChoices()
{
    return content::describe(static_cast<const content::TurnSystem*>(nullptr)).choices;
}

} // namespace

void Preview::applyControls()
{
    if (stage::RouteShow* route = routeShow()) {
        route->setStill(paused());
        if (m_autoPlay != route->playsItself())
            route->setAutoPlayer(m_autoPlay ? sensibleChoice : stage::Stage::Chooser());
    }
    stage::Stage* shown = shownFight().stage();
    if (!shown)
        return;
    shown->setStill(paused());
    // A demonstration restarts on every edit, so transitions are off to avoid flicker.
    shown->setTransitions(!m_repeats);
    if (const bool plays = m_autoPlay || m_repeats; plays != shown->playsItself())
        shown->setAutoPlayer(plays ? sensibleChoice : stage::Stage::Chooser());
}

void Preview::setPaused(bool paused)
{
    if (!paused && shownFight().isRewound())
        alterFight(&RewindableFight::playOn);
    m_runner.setPaused(paused);
    applyControls();
    emit changed();
}

void Preview::setAutoPlay(bool autoPlay)
{
    m_autoPlay = autoPlay;
    applyControls();
    m_runner.refresh();
    emit changed();
}

void Preview::setSpeed(double speed)
{
    m_runner.setSpeed(speed);
    emit changed();
}

void Preview::step()
{
    constexpr double showcaseFrames = 3;
    setPaused(true);
    if (shownFight().isRewound())
        alterFight(&RewindableFight::playOn);
    if (m_showcase)
        m_showcase->tick(showcaseFrames);
    else if (routeShow())
        routeShow()->stepAction(sensibleChoice);
    else if (stage::Stage* shown = shownFight().stage())
        shown->stepAction(sensibleChoice);
    m_runner.refresh();
}

void Preview::restart()
{
    m_showcase.reset();
    if (showsRoute())
        m_route.restart();
    else
        (m_aside ? m_demonstration : m_fight).restart();
    present();
}

void Preview::retry(bool fromLastRest)
{
    if (routeShow() && routeShow()->retry(fromLastRest ? route::Retry::LastRest : route::Retry::Fight)) {
        m_runner.refresh();
        emit focusWanted();
    }
}

void Preview::setParty(const QString& key)
{
    m_setup.party = key.toStdString();
    forgetLoadedSetup();
    updateFight();
    present();
}

void Preview::setLanguage(const QString& tag)
{
    m_language = tag.toStdString();
    translate();
    updateFight();
    present();
}

QString Preview::languageLabel() const
{
    const bool isOther = m_language == content::pseudoLanguage || content().find(content::Kind::Language, m_language);
    return QString::fromStdString(isOther ? m_language : content::settingsOf(content()).language);
}

QVariantList Preview::languages() const
{
    QVariantList options;
    for (const std::string& tag : content::languagesOf(content()))
        options << pickerOption(options.isEmpty() ? "" : tag, content::nameOfLanguage(content(), tag));
    QVariantMap pseudo = pickerOption(content::pseudoLanguage, tr("Pseudo-language").toStdString());
    pseudo["detail"] = tr("Shows what is too long, or cannot be translated");
    return options << pseudo;
}

QString Preview::turns() const
{
    return m_setup.turns
        ? QString::fromStdString(std::string(turnSystemChoices()[static_cast<int>(*m_setup.turns)].key))
        : QString();
}

void Preview::setTurns(const QString& key)
{
    const std::vector<schema::Choice> choices = turnSystemChoices();
    m_setup.turns.reset();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (choices[index].key == key.toStdString())
            m_setup.turns = static_cast<content::TurnSystem>(index);
    }
    updateFight();
    present();
}

void Preview::setSeedText(const QString& digits)
{
    bool fits = false;
    const std::uint64_t seed = digits.toULongLong(&fits);
    if (!fits)
        return;
    m_seed = seed;
    updateFight();
    present();
}

QString Preview::partyName() const
{
    const content::Troop* troop = m_fight.stage() ? m_fight.stage()->battle().rules().troop : nullptr;
    const std::string own = troop ? troop->party.key : m_route.party();
    const auto* party = content().find<content::Party>(m_setup.party.empty() ? own : m_setup.party);
    if (!party)
        party = content().first<content::Party>();
    const QString name = m_setup.carried || !m_setup.heroes.empty() ? tr("As recorded")
        : party                                                     ? QString::fromStdString(party->title())
                                                                    : tr("None");
    return m_setup.level > 0 ? tr("%1, level %2").arg(name, QString::number(m_setup.level)) : name;
}

QString Preview::turnsName() const
{
    content::TurnSystem own = content::TurnSystem::Rounds;
    if (const stage::Stage* fight = m_route.stage() ? m_route.stage() : m_fight.stage())
        own = fight->battle().rules().turns;
    else if (m_route.show())
        own = m_route.show()->walk().preparedRoute().camp->turns;
    return translatedLabel(std::string(turnSystemChoices()[static_cast<int>(m_setup.turns.value_or(own))].label));
}

double Preview::aspect() const
{
    const content::Settings& settings = content::settingsOf(content());
    return static_cast<double>(std::max(1, settings.stageWidth)) / std::max(1, settings.stageHeight);
}

void Preview::reveal(const QString& path)
{
    emit revealWanted(schema::parsePath(path.toStdString()));
}

QVariantList Preview::parties() const
{
    QVariantList options{pickerOption("", tr("The troop's own party").toStdString())};
    for (const content::RecordPtr& party : content().records(content::Kind::Party))
        options << pickerOption(party->key, party->title());
    return options;
}

QVariantList Preview::turnSystems() const
{
    QVariantList options{pickerOption("", tr("As the rules say").toStdString())};
    for (const schema::Choice& choice : turnSystemChoices())
        options << choiceOption(choice);
    return options;
}

} // namespace bw::editor

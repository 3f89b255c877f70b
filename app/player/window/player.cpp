#include "app/player/window/player.h"

#include "engine/battle/compile.h"
#include "engine/content/languages/tags.h"
#include "engine/content/languages/translator.h"
#include "engine/content/records/settings.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/showcase.h"
#include "engine/wording/phrases.h"

#include <QRandomGenerator>

namespace bw::player {
namespace {

QColor settingColor(const content::Color& color)
{
    const stage::Rgba parts = stage::rgba(color);
    return {parts.red, parts.green, parts.blue, parts.alpha};
}

QString firstProblem(const schema::Problems& problems)
{
    return problems.empty() ? QString() : QString::fromStdString(schema::toText(problems.front()));
}

// A new version of a game has the same name, and so has the same pack in another folder. The first hero is there
// because many projects keep their sample's title.
std::string nameOfGame(const content::Content& content, std::optional<std::uint64_t> seed)
{
    const auto* hero = content.first<content::Hero>();
    return content::settingsOf(content).name + '\n' + (hero ? hero->key : "") + '\n'
        + (seed ? std::to_string(*seed) : "");
}

} // namespace

Player::Player(pack::Pack pack, std::optional<std::uint64_t> seed, const QString& progressFolder)
    : m_pack(std::move(pack))
    , m_untranslated(m_pack.content)
    , m_seed(seed)
    , m_progress(progressFolder, nameOfGame(m_pack.content, seed))
{
    const content::Settings& settings = content::settingsOf(m_pack.content);
    m_stageSize = QSize(settings.stageWidth, settings.stageHeight);
    const auto skin = stage::lookOf(m_pack.content).skin;
    m_windowColor = settingColor(skin->windowColor);
    m_borderColor = settingColor(skin->borderColor);
    m_textColor = settingColor(skin->textColor);
    m_accentColor = settingColor(skin->accentColor);
    m_runner.setSource(m_pack.assetBytes);
    setLanguage(preferredLanguages());
    connect(&m_runner, &view::ShowRunner::frameChanged, this, &Player::watchBattle);
    connect(&m_runner, &view::ShowRunner::frameChanged, this, &Player::noteReplay);
    connect(&m_saveTimer, &QTimer::timeout, this, &Player::keepProgress);
    m_saveTimer.start(std::chrono::seconds(2));
}

Player::~Player()
{
    keepProgress();
}

void Player::setLanguage(const std::string& wanted)
{
    m_language = content::bestLanguage(m_untranslated, wanted);
    if (m_language.empty())
        m_language = content::settingsOf(m_untranslated).language;
    m_pack.content = content::translated(m_untranslated, m_language);
    const std::string& title = content::settingsOf(m_pack.content).name;
    m_title = title.empty() ? QStringLiteral("Battlewright") : QString::fromStdString(title);
    m_fontFamily = QString::fromStdString(stage::Canvas(m_pack.content, m_runner.host()).finish().fontFamily);
    m_offers.clear();
    for (const content::Kind kind : {content::Kind::Route, content::Kind::Troop})
        m_offers.insert(m_offers.end(), m_pack.content.records(kind).begin(), m_pack.content.records(kind).end());
    if (m_route) {
        if (const auto preparedRoute = route::prepare(m_pack.content, m_route->walk().preparedRoute().setup))
            m_route->replayOn(*preparedRoute, {});
    } else if (m_stage) {
        if (const auto rules = battle::compile(m_pack.content, m_stage->battle().rules().setup))
            m_stage->replayOn(*rules);
    }
    m_runner.refresh();
    emit changed();
}

QString Player::optionsHint() const
{
    return QString::fromStdString(content::settingsOf(m_pack.content).words.optionsHint);
}

void Player::keepProgress()
{
    if (!m_route || !m_keepsProgress)
        return;
    if (const auto kept = m_progress.keep(*m_route); !kept) {
        m_news = QString::fromStdString(kept.error().message);
        emit newsChanged();
    }
}

void Player::carryOn(const std::string& routeKey)
{
    const auto route = m_pack.content.lookUp(content::Kind::Route, routeKey);
    if (!route || !m_progress.has((*route)->key))
        return report(walk(routeKey));
    auto show = m_progress.restore(m_pack.content, (*route)->key, m_runner.host());
    if (!show) {
        offerTroops();
        return report({show.error()});
    }
    begin(m_pack.content.indexOf(content::Kind::Route, (*route)->key), nullptr, std::move(*show));
    m_keepsProgress = true;
}

void Player::retry(route::Retry from)
{
    m_route->retry(from);
    m_screen = Screen::Battle;
    m_runner.refresh();
    emit changed();
}

void Player::report(const schema::Problems& problems)
{
    m_trouble = firstProblem(problems);
    emit changed();
}

schema::Problems Player::fight(const std::string& troopKey)
{
    auto rules = battle::compile(m_pack.content, {.troop = troopKey});
    if (!rules)
        return rules.error();
    const int troop = m_pack.content.indexOf(content::Kind::Troop, (*rules)->troop->key);
    begin(routeCount() + troop,
          std::make_unique<stage::Stage>(playthrough::Playthrough(std::move(*rules), nextSeed()), m_runner.host()),
          nullptr);
    return {};
}

schema::Problems Player::walk(const std::string& routeKey)
{
    const auto preparedRoute = route::prepare(m_pack.content, {routeKey});
    if (schema::Problems errors = preparedRoute ? route::troopErrors(**preparedRoute) : preparedRoute.error();
        !errors.empty())
        return errors;
    begin(
        m_pack.content.indexOf(content::Kind::Route, (*preparedRoute)->record->key), nullptr,
        std::make_unique<stage::RouteShow>(playthrough::RoutePlaythrough(*preparedRoute, nextSeed()), m_runner.host()));
    m_keepsProgress = true;
    return {};
}

std::uint64_t Player::nextSeed() const
{
    return m_seed.value_or(QRandomGenerator::global()->generate());
}

void Player::begin(int offer, std::unique_ptr<stage::Stage> stage, std::unique_ptr<stage::RouteShow> route)
{
    keepProgress();
    m_keepsProgress = false;
    m_chosen = offer;
    m_recordedInputs.reset();
    m_stage = std::move(stage);
    m_route = std::move(route);
    m_screen = Screen::Battle;
    m_trouble.clear();
    m_optionLine.reset();
    m_runner.setShow(m_route ? static_cast<stage::Show*>(m_route.get()) : m_stage.get());
    m_runner.setPaused(false);
    m_runner.show()->setOptions(m_options);
    emit changed();
}

void Player::offerTroops()
{
    keepProgress();
    m_screen = Screen::Troops;
    m_trouble.clear();
    m_runner.setShow(nullptr);
    m_stage.reset();
    m_route.reset();
    highlight(m_chosen);
    emit changed();
}

void Player::watchBattle()
{
    if (m_screen != Screen::Battle
        || !(m_route ? m_route->dismissed() || !m_route->errors().empty() : m_stage->dismissed()))
        return;
    m_screen = Screen::Afterwards;
    if (m_route)
        m_route->hideDisplays();
    m_trouble = firstProblem(m_route ? m_route->errors() : m_stage->battle().faults());
    emit changed();
}

QString Player::heading() const
{
    if (m_optionLine)
        return QString::fromStdString(content::settingsOf(m_pack.content).words.options);
    return m_screen == Screen::Troops ? m_title : QString::fromStdString(m_offers[m_chosen]->title());
}

Player::MenuLine Player::startOverLine(const content::Record& route) const
{
    return {wording::fill(content::settingsOf(m_pack.content).words.startOver, {{"name", route.title()}}),
            [key = route.key](Player& player) { player.report(player.walk(key)); }};
}

std::vector<Player::MenuLine> Player::linesAfterwards() const
{
    const content::Words& words = content::settingsOf(m_pack.content).words;
    std::vector<MenuLine> lines;
    if (m_route && m_route->walk().status() == route::Status::Defeated) {
        lines = {{words.tryAgain, [](Player& player) { player.retry(route::Retry::Fight); }},
                 {m_route->walk().rests() > 0 ? words.fromLastRest : words.fromStart,
                  [](Player& player) { player.retry(route::Retry::LastRest); }},
                 startOverLine(*m_offers[m_chosen])};
    } else {
        lines.push_back({words.playAgain, [key = m_offers[m_chosen]->key](Player& player) {
                             player.report(player.m_route ? player.walk(key) : player.fight(key));
                         }});
    }
    if (m_offers.size() > 1)
        lines.push_back({words.otherBattle, &Player::offerTroops});
    lines.push_back({words.saveReplay, &Player::askSaveReplay});
    lines.push_back({words.quit, &Player::finished});
    return lines;
}

std::vector<Player::MenuLine> Player::menuLines() const
{
    if (m_screen != Screen::Troops)
        return m_screen == Screen::Afterwards ? linesAfterwards() : std::vector<MenuLine>();
    std::vector<MenuLine> lines;
    lines.reserve(m_offers.size());
    for (int offer = 0; offer < std::ssize(m_offers); ++offer) {
        lines.push_back({m_offers[offer]->title(), [offer](Player& player) {
                             player.m_chosen = offer;
                             if (offer < player.routeCount())
                                 player.carryOn(player.m_offers[offer]->key);
                             else
                                 player.report(player.fight(player.m_offers[offer]->key));
                         }});
    }
    for (const content::RecordPtr& route : m_pack.content.records(content::Kind::Route)) {
        if (m_progress.has(route->key))
            lines.push_back(startOverLine(*route));
    }
    return lines;
}

QStringList Player::lines() const
{
    QStringList lines;
    if (m_optionLine) {
        const content::Words& words = content::settingsOf(m_pack.content).words;
        lines = optionLines(m_options, words);
        if (content::languagesOf(m_untranslated).size() > 1)
            lines << QString::fromStdString(
                wording::fill(words.languageOption, {{"name", nameOfLanguage(m_untranslated, m_language)}}));
        return lines << QString::fromStdString(words.close);
    }
    for (const MenuLine& line : menuLines())
        lines << QString::fromStdString(line.label);
    return lines;
}

void Player::highlight(int line)
{
    if (m_screen != Screen::Troops || m_optionLine || line < 0 || line >= std::ssize(m_offers))
        return;
    m_runner.setShow(nullptr);
    if (line >= routeCount()) {
        const auto& troop = static_cast<const content::Troop&>(*m_offers[line]);
        m_scenery = std::make_unique<stage::Showcase>(
            m_pack.content, stage::Showcase::Subject{troop.background.key, {}}, m_runner.host());
    } else if (const auto preparedRoute = route::prepare(m_pack.content, {m_offers[line]->key})) {
        auto map =
            std::make_unique<stage::RouteShow>(playthrough::RoutePlaythrough(*preparedRoute, 0), m_runner.host());
        map->hideDisplays();
        m_scenery = std::move(map);
    }
    m_runner.setShow(m_scenery.get());
}

void Player::choose(int line)
{
    const qsizetype count = lines().size();
    if (line < 0 || line >= count)
        return;
    if (m_optionLine && line == count - 1) {
        toggleOptions();
    } else if (m_optionLine) {
        chooseOption(line);
    } else {
        menuLines()[line].choose(*this);
    }
}

void Player::chooseOption(int line)
{
    m_optionLine = line;
    if (line == optionLines(m_options, {}).size()) {
        const std::vector<std::string> languages = content::languagesOf(m_untranslated);
        const auto next = std::find(languages.begin(), languages.end() - 1, m_language) + 1;
        setLanguage(next == languages.end() ? languages.front() : *next);
        return storeLanguage(m_language);
    }
    stepOption(m_options, line);
    storeOptions(m_options);
    if (m_runner.show())
        m_runner.show()->setOptions(m_options);
    emit changed();
}

void Player::back()
{
    if (m_optionLine)
        toggleOptions();
    else if (m_screen == Screen::Afterwards && m_offers.size() > 1)
        offerTroops();
}

void Player::toggleOptions()
{
    m_optionLine = m_optionLine ? std::nullopt : std::optional(0);
    m_runner.setPaused(m_optionLine.has_value());
    emit changed();
}

} // namespace bw::player

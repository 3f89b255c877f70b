#include "app/player/window/player.h"

#include "engine/battle/compile.h"
#include "engine/content/settings.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/showcase.h"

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

} // namespace

Player::Player(pack::Pack pack, std::optional<std::uint64_t> seed)
    : m_pack(std::move(pack))
    , m_seed(seed)
{
    const content::Settings& settings = content::settingsOf(m_pack.content);
    m_title = settings.name.empty() ? QStringLiteral("Battlewright") : QString::fromStdString(settings.name);
    m_fontFamily = QString::fromStdString(settings.font);
    m_stageSize = QSize(settings.stageWidth, settings.stageHeight);
    m_windowColor = settingColor(settings.windowColor);
    m_borderColor = settingColor(settings.borderColor);
    m_textColor = settingColor(settings.textColor);
    m_accentColor = settingColor(settings.accentColor);
    m_projector.setSource(m_pack.assetBytes);
    connect(&m_projector, &view::Projector::frameChanged, this, &Player::watchBattle);
}

schema::Problems Player::fight(const std::string& troopKey)
{
    auto rules = battle::compile(m_pack.content, {.troop = troopKey});
    if (!rules)
        return rules.error();
    m_troop = m_pack.content.indexOf(content::Kind::Troop, (*rules)->troop->key);
    const std::uint64_t seed = m_seed.value_or(QRandomGenerator::global()->generate());
    m_stage = std::make_unique<stage::Stage>(playthrough::Playthrough(std::move(*rules), seed), m_projector.host());
    m_screen = Screen::Battle;
    m_trouble.clear();
    m_projector.setShow(m_stage.get());
    emit changed();
    return {};
}

void Player::offerTroops()
{
    m_screen = Screen::Troops;
    m_trouble.clear();
    m_projector.setShow(nullptr);
    m_stage.reset();
    highlight(m_troop);
    emit changed();
}

void Player::watchBattle()
{
    if (m_screen != Screen::Battle || !m_stage->dismissed())
        return;
    m_screen = Screen::Afterwards;
    m_trouble = firstProblem(m_stage->battle().faults());
    emit changed();
}

QString Player::heading() const
{
    return m_screen == Screen::Troops ? m_title : QString::fromStdString(troops()[m_troop]->title());
}

QStringList Player::lines() const
{
    const content::Words& words = content::settingsOf(m_pack.content).words;
    QStringList lines;
    if (m_screen == Screen::Troops) {
        for (const content::RecordPtr& troop : troops())
            lines << QString::fromStdString(troop->title());
    } else if (m_screen == Screen::Afterwards) {
        lines << QString::fromStdString(words.playAgain);
        if (troops().size() > 1)
            lines << QString::fromStdString(words.otherBattle);
        lines << QString::fromStdString(words.quit);
    }
    return lines;
}

void Player::highlight(int line)
{
    if (m_screen != Screen::Troops || line < 0 || line >= std::ssize(troops()))
        return;
    const auto& troop = static_cast<const content::Troop&>(*troops()[line]);
    m_scenery = std::make_unique<stage::Showcase>(m_pack.content, stage::Showcase::Subject{troop.background.key, {}},
                                                  m_projector.host());
    m_projector.setShow(m_scenery.get());
}

void Player::choose(int line)
{
    const qsizetype count = lines().size();
    if (line < 0 || line >= count)
        return;
    if (m_screen == Screen::Afterwards && line == count - 1) {
        emit finished();
    } else if (m_screen == Screen::Afterwards && line == 1) {
        offerTroops();
    } else {
        m_troop = m_screen == Screen::Troops ? line : m_troop;
        m_trouble = firstProblem(fight(troops()[m_troop]->key));
        emit changed();
    }
}

void Player::back()
{
    if (m_screen == Screen::Afterwards && troops().size() > 1)
        offerTroops();
}

} // namespace bw::player

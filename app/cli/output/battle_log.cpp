#include "app/cli/output/battle_log.h"

#include "app/cli/output/report.h"
#include "engine/wording/event_json.h"
#include "engine/wording/phrases.h"
#include "engine/wording/reason.h"

#include <fmt/format.h>

namespace bw::cli {

BattleLog::BattleLog(const playthrough::Playthrough& play, bool json)
    : m_tweaks(play.tweaks())
    , m_battle(play.battle())
    , m_narrator(m_battle)
    , m_json(json)
{
}

void BattleLog::catchUp()
{
    for (printTweaks(); m_printed < m_battle.events().size(); ++m_printed, printTweaks()) {
        const battle::Event& event = m_battle.events()[m_printed];
        const std::string line = m_narrator.tell(event);
        if (m_json) {
            if (const schema::Value json = wording::eventJson(m_battle, event, m_narrator); !json.isNull())
                printJson(json);
        } else if (!line.empty()) {
            printLine(event.isHeadline() ? line : "  " + line);
        }
    }
}

void BattleLog::printBattlers() const
{
    const int life = m_battle.rules().lifePool;
    std::vector<std::vector<std::string>> rows;
    for (int battler = 0; battler < m_battle.battlerCount(); ++battler) {
        if (m_battle.battler(battler).fighting())
            rows.push_back({m_narrator.names().of(battler), wording::number(m_battle.life(battler)), "/",
                            wording::number(m_battle.poolMax(battler, life)),
                            m_battle.rules().pools[life].record->title()});
    }
    printLine(fmt::format("Turn {}, after {}:", m_battle.turn(), counted(m_battle.actionCount(), "action")));
    printTable(rows);
}

void BattleLog::printTweaks()
{
    for (; m_tweaksPrinted < m_tweaks.size() && m_tweaks[m_tweaksPrinted].event <= m_printed; ++m_tweaksPrinted) {
        const playthrough::PlayedTweak& played = m_tweaks[m_tweaksPrinted];
        const std::string line = wording::tweakText(m_battle.rules(), m_narrator.names(), played);
        const battle::Event before = m_printed > 0 ? m_battle.events()[m_printed - 1] : battle::Event();
        if (m_json)
            printJson(schema::Value::Object{{"event", "tweak"},
                                            {"frame", static_cast<double>(before.frame)},
                                            {"turn", before.turn},
                                            {"applied", played.applied.has_value()},
                                            {"text", line}});
        else
            printLine(line);
    }
}

} // namespace bw::cli

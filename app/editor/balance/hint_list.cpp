#include "app/editor/balance/hint_list.h"

#include "app/editor/core/text.h"
#include "app/editor/preview/preview.h"
#include "engine/bots/expert/hint.h"
#include "engine/wording/choice_text.h"
#include "engine/wording/names.h"

namespace bw::editor {

HintList::HintList(Preview& preview)
    : m_preview(preview)
{
    connect(&preview, &Preview::battleMoved, this, &HintList::follow);
}

void HintList::setInView(bool inView)
{
    m_inView = inView;
    follow();
}

void HintList::follow()
{
    using battle::Awaiting;
    const battle::Battle* shown = m_inView && m_preview.stage() ? &m_preview.stage()->battle() : nullptr;
    // In active time a menu stays open while the clock runs.
    if (shown && shown->awaiting() == Awaiting::Time && shown->deciding() != battle::none)
        return;
    decltype(m_decision) decision;
    if (shown
        && (shown->awaiting() == Awaiting::Command
            || (shown->awaiting() == Awaiting::Answer && !shown->awaitedPress()))) {
        const battle::BattleState& state = shown->state();
        decision = {shown->sharedRules(),
                    state.seed,
                    state.hash,
                    bots::chooserOf(*shown),
                    {state.plans.begin(), state.plans.end()}};
    }
    if (decision == m_decision)
        return;
    m_decision = decision;
    m_job.cancel();
    m_rows.clear();
    m_chooser.clear();
    if (shown && std::get<0>(decision)) {
        m_chooser = shown->awaiting() == Awaiting::Answer ? tr("The question")
                                                          : toQt(wording::Names::now(*shown).of(shown->deciding()));
        m_job.start([this, battle = *shown](parallel::Progress& progress, const BackgroundJob::Report& report) {
            bots::Hint hint(battle, &progress.cancelled);
            for (bool goesOn = true; goesOn;) {
                goesOn = hint.refine();
                QVariantList rows;
                for (const bots::ChoiceOdds& odds : hint.odds())
                    rows << QVariantMap{
                        {"label", translatedMessage(wording::choiceText(battle, odds.choice), &battle.rules().content)},
                        {"chance", odds.chance}};
                report([this, rows, battles = hint.seeds()] {
                    m_rows = rows;
                    m_battles = battles;
                    emit changed();
                });
            }
        });
    }
    emit changed();
}

} // namespace bw::editor

#include "app/editor/pages/step_timeline.h"

#include "app/editor/form/list_node.h"
#include "app/editor/pages/user_and_target.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/battle/compile.h"
#include "engine/bots/bot.h"
#include "engine/content/records/settings.h"

namespace bw::editor {
namespace {

constexpr int longestTimeline = 30 * battle::framesPerSecond;

// A signal takes no time on the stage, so one is put before each step to find out when that step starts.
std::string stepMark(std::size_t step)
{
    return "timeline step " + std::to_string(step);
}

template <class T>
content::RecordPtr withStepMarks(const T& original)
{
    T usable = original;
    usable.base.clear();
    usable.overrides.clear();
    usable.steps.clear();
    usable.charge = 0;
    for (std::size_t step = 0; step < original.steps.size(); ++step) {
        usable.steps.emplace_back(content::SignalStep{stepMark(step)});
        usable.steps.push_back(original.steps[step]);
    }
    return std::make_shared<const T>(std::move(usable));
}

} // namespace

StepTimeline::StepTimeline(QObject* parent)
    : PageFigures(parent)
{
    m_runner.setPaused(true);
}

void StepTimeline::setFrame(int frame)
{
    m_frame = frame < 0 || !m_rules ? -1 : std::min(frame, m_length);
    if (m_frame >= 0) {
        if (m_ticked > m_lead + m_frame)
            rewind();
        for (; m_ticked < m_lead + m_frame; ++m_ticked)
            m_stage->tick(1);
        m_stage->takeSounds();
    }
    m_runner.setShow(m_frame < 0 ? nullptr : m_stage.get());
    emit moved();
}

bool StepTimeline::lacksAnimation() const
{
    if (!isCurrent())
        return false;
    const std::vector<content::Reference> links = content::referencesFrom(content(), record());
    const auto usable = std::static_pointer_cast<const content::Usable>(content::resolved(content(), record()));
    const auto plays = [](const content::Step& step) {
        return std::holds_alternative<content::AnimationStep>(step.held());
    };
    const auto isAnimation = [](const content::Reference& link) {
        return link.target.kind == content::Kind::Animation;
    };
    return usable && std::none_of(usable->steps.begin(), usable->steps.end(), plays)
        && std::none_of(links.begin(), links.end(), isAnimation);
}

void StepTimeline::addAnimation()
{
    auto* steps = isCurrent() ? qobject_cast<ListNode*>(form().root()->child("steps")) : nullptr;
    if (!steps)
        return;
    const schema::Value::List& all = steps->value().list();
    const auto isPose = [](const schema::Value& step) { return step[schema::tagKey].text() == "pose"; };
    steps->addAt("animation", static_cast<int>(std::find_if_not(all.begin(), all.end(), isPose) - all.begin()));
}

int StepTimeline::step() const
{
    return static_cast<int>(std::upper_bound(m_starts.begin(), m_starts.end(), m_frame) - m_starts.begin()) - 1;
}

double StepTimeline::aspect() const
{
    const content::Settings settings = m_rules ? content::settingsOf(m_rules->content) : content::Settings();
    return std::clamp(1.0 * settings.stageWidth / std::max(1, settings.stageHeight), 0.75, 4.0);
}

QVariantList StepTimeline::evaluateTraced()
{
    m_rules.reset();
    m_starts.clear();
    m_length = 0;
    QVariantList rows = compileAndTime();
    setFrame(m_frame);
    return rows;
}

QVariantList StepTimeline::compileAndTime()
{
    // Errors are shown at their fields, so the copy with the marks is not compiled to report them again.
    for (const schema::Problem& problem : form().problems()) {
        if (problem.severity == schema::Severity::Error)
            return showFailure(tr("The timeline returns once the errors are mended."));
    }
    content::Content marked = content();
    marked.replace(record().kind, marked.indexOf(record().kind, record().key),
                   record().kind == content::Kind::Item ? withStepMarks(*resolved<content::Item>(record().key))
                                                        : withStepMarks(*resolved<content::Skill>(record().key)));
    const auto* troop = content().first<content::Troop>();
    const auto shown = demonstrate(marked, record(), {.troop = troop ? troop->key : ""},
                                   userAndTarget(form().project(), record(), form().choices()));
    const auto rules = battle::compile(shown.value().content, shown.value().setup);
    if (!rules)
        return showFailure(tr("The timeline returns once the errors that the preview shows are mended."));
    if (!m_stage)
        m_runner.setSource(form().project().document()->assetBytes());
    m_rules = *rules;
    timeSteps();

    const content::KindInfo& kind = content::info(record().kind);
    const schema::Value steps = kind.encode(*content::resolved(content(), record()))["steps"];
    const schema::Field* field = kind.type().field("steps");
    const schema::Type& type = field->type().element();
    QVariantList rows;
    for (std::size_t step = 0; step < m_starts.size(); ++step) {
        const schema::Value& value = steps.list()[step];
        rows << QVariantMap{{"step", static_cast<int>(step)},
                            {"label", translatedLabel(type.heldBy(value).label)},
                            {"group", toQt(type.heldBy(value).group)},
                            {"summary", translatedSummary(content(), type, field, value)},
                            {"start", m_starts[step]},
                            {"frames", (step + 1 < m_starts.size() ? m_starts[step + 1] : m_length) - m_starts[step]}};
    }
    return rows.isEmpty() && !steps.list().empty()
        ? showFailure(tr("It cannot be performed here, so it has no timeline."))
        : rows;
}

void StepTimeline::rewind()
{
    m_runner.setShow(nullptr);
    m_stage = std::make_unique<stage::Stage>(playthrough::Playthrough(m_rules, 1), m_runner.host());
    m_stage->setStill(true);
    m_stage->setAutoPlayer([](const battle::Battle& battle) { return bots::choose(battle, bots::Bot::FirstAttack); });
    m_ticked = 0;
}

void StepTimeline::timeSteps()
{
    rewind();
    std::size_t seen = 0;
    int depth = 0; // How deeply actions are nested.
    m_lead = -1;
    while (m_ticked < longestTimeline && m_length == 0 && !m_stage->scene().history.end) {
        m_stage->tick(1);
        ++m_ticked;
        for (; seen < m_stage->scene().history.told && m_length == 0; ++seen) {
            const battle::Event& event = m_stage->battle().events()[seen];
            if (event.type == battle::EventType::Action && depth++ == 0)
                m_lead = m_ticked;
            if (event.type == battle::EventType::ActionDone && --depth == 0)
                m_length = std::max(1, m_ticked - m_lead);
            const auto* signal = event.type == battle::EventType::Cue
                ? std::get_if<content::SignalStep>(&m_rules->cues[event.subject].step->held())
                : nullptr;
            if (signal && m_lead >= 0 && signal->name == stepMark(m_starts.size()))
                m_starts.push_back(m_ticked - m_lead);
        }
    }
    if (m_lead < 0)
        m_rules.reset();
    else if (m_length == 0)
        m_length = std::max(1, m_ticked - m_lead);
}

} // namespace bw::editor

#include "app/editor/preview/why_not_list.h"

#include "app/editor/preview/preview.h"
#include "app/editor/preview/reason_list.h"
#include "engine/wording/why_not.h"

namespace bw::editor {

WhyNotList::WhyNotList(Preview& preview)
    : m_preview(preview)
{
    connect(&preview, &Preview::battleMoved, this, [this] {
        m_events.reset();
        emit changed();
    });
}

QVariantList WhyNotList::events() const
{
    if (m_events || !m_preview.stage())
        return m_events.value_or(QVariantList());
    m_events.emplace();
    for (const wording::EventStatus& status : wording::eventStatuses(m_preview.stage()->battle())) {
        const bool isUnnamed = status.name == "Event " + std::to_string(m_events->size() + 1);
        *m_events << QVariantMap{
            {"name", isUnnamed ? translatedMessage(status.name) : toQt(status.name)},
            {"path", toQt(schema::dotted(status.path))},
            {"ran", status.runs > 0},
            {"brief", translatedExplanation(status.brief, m_preview.stage()->battle().rules().content, status.path)},
            {"reasons", reasonList(status.reasons, m_preview.stage()->battle().rules().content)}};
    }
    return *m_events;
}

QString WhyNotList::deciding() const
{
    const stage::Stage* stage = m_preview.stage();
    return stage && stage->battle().awaiting() == battle::Awaiting::Command
        ? toQt(wording::Names::now(stage->battle()).of(stage->battle().deciding()))
        : QString();
}

QVariantList WhyNotList::commands() const
{
    return m_preview.stage()
        ? reasonList(wording::dimmedCommands(m_preview.stage()->battle()), m_preview.stage()->battle().rules().content)
        : QVariantList();
}

} // namespace bw::editor

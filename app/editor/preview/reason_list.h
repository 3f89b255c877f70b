#pragma once

#include "app/editor/core/text.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/wording/reason.h"

#include <QVariantList>

namespace bw::editor {

// For ReasonList.qml.
inline QVariantList reasonList(const std::vector<wording::Reason>& reasons, const content::Content& project)
{
    const QStringList tones{"plain", "good", "bad", "faint"};
    QVariantList list;
    for (const wording::Reason& reason : reasons) {
        list << QVariantMap{{"label", translatedExplanation(reason.label, project, reason.path)},
                            {"working", toQt(reason.working)},
                            {"detail", translatedExplanation(reason.detail, project, reason.path)},
                            {"result", translatedMessage(reason.result, &project)},
                            {"tone", tones[static_cast<int>(reason.tone)]},
                            {"minor", reason.minor},
                            {"path", toQt(schema::dotted(reason.path))}};
    }
    return list;
}

} // namespace bw::editor

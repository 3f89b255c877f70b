#pragma once

#include "app/view/stage_item.h"

#include <QtQml/qqmlregistration.h>

namespace bw::editor {

// The view's types, for the editor's QML.
struct StageViewType {
    Q_GADGET
    QML_FOREIGN(bw::view::StageItem)
    QML_NAMED_ELEMENT(StageView)
};

struct ProjectorType {
    Q_GADGET
    QML_FOREIGN(bw::view::Projector)
    QML_ANONYMOUS
};

} // namespace bw::editor

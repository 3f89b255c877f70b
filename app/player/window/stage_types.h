#pragma once

#include "app/view/stage_item.h"

#include <QtQml/qqmlregistration.h>

namespace bw::player {

// The view's types, for the player's QML.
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

} // namespace bw::player

#pragma once

#include "engine/content/record.h"

namespace bw::content {

// What the stage calls things, so that a project can rename or translate them.
struct Words {
    std::string move = "Move";
    std::string endTurn = "End turn";
    std::string escape = "Escape";
};

schema::Type describe(const Words*);

} // namespace bw::content

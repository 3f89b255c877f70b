#pragma once

#include "engine/battle/costs.h"

namespace bw::battle {

// Why the actor could not use the action on anyone: a seal, a cooldown, its condition or its bill.
Refusal whyUnusable(const View& view, const Choice& choice, const Bill& bill);

inline Refusal whyUnusable(const View& view, const Choice& choice)
{
    return whyUnusable(view, choice, Bill(view, choice));
}

// Why the deciding hero may not make this choice. If it may, its menu and its target are filled in.
Refusal vet(const View& view, Choice& choice);

} // namespace bw::battle

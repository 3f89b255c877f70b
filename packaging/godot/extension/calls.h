#pragma once

#include "packaging/godot/extension/stage_host.h"

#include <memory>

namespace bw::godot {

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

// What a BattlewrightHandle holds: a pack, a battle or a stage, and how its last call went.
struct Handle {
    Owned<bw_pack> pack{nullptr, bw_pack_free};
    Owned<bw_battle> battle{nullptr, bw_battle_free};
    std::unique_ptr<StageHost> host; // Before the stage, which calls it, so that it is freed after.
    Owned<bw_stage> stage{nullptr, bw_stage_free};
    bw_status status = BW_OK;
    std::string error;
};

// The first argument names the call. A failure gives nil, and the call "failure" then gives its status and message.
Variant invoke(Handle& handle, std::span<const Variant> arguments) noexcept;

} // namespace bw::godot

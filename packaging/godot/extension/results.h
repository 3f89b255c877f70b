#pragma once

// The C interface's results, in the shapes that the add-on's scripts take.

#include "packaging/godot/extension/frame.h"
#include "packaging/godot/extension/variant.h"

#include <nlohmann/json.hpp>

namespace bw::godot {

using Json = nlohmann::ordered_json;

Json toJson(const bw_battle_info& info);
Json toJson(const bw_amount& amount);
Json toJson(const bw_battler& battler);
Json toJson(const bw_choice& choice);
Json toJson(const bw_option& option);
Json toJson(const bw_place& place);
Json toJson(const bw_event& event);
Json toJson(const bw_result& result);
Json toJson(const bw_sound& sound);
Json toJson(const bw_stage_info& info);

template <class List>
requires requires(const List& list)
{
    list.at[list.count];
}
Json toJson(const List& list)
{
    Json array = Json::array();
    for (const auto element : std::span(list.at, list.count)) {
        if constexpr (std::is_class_v<std::remove_pointer_t<decltype(element)>>)
            array.push_back(toJson(*element));
        else
            array.push_back(element);
    }
    return array;
}

// Arrays and not dictionaries, since this is read on every frame. stage_painter.gd names their elements.
Variant toVariant(const Frame& frame);

} // namespace bw::godot

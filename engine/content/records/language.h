#pragma once

#include "engine/content/fields/record.h"

namespace bw::content {

struct AssetSwap {
    Link<Kind::Asset> asset;
    Link<Kind::Asset> replacement;
};

// Its key is its language tag, such as "pl" or "pt-br". Its translations are kept with their texts.
struct Language : Record {
    static constexpr Kind kind = Kind::Language;

    std::string translator;
    std::string font;
    Link<Kind::Asset> fontFile;
    std::vector<AssetSwap> assets;
};

schema::Type describe(const Language*);

} // namespace bw::content

#pragma once

#include "packaging/godot/extension/frame.h"
#include "packaging/godot/extension/variant.h"

#include <unordered_map>

namespace bw::godot {

// Answers the stage's questions by asking a stage_assets.gd, and remembers the answers, since scripts are slow.
class StageHost {
public:
    explicit StageHost(const Variant& assets)
        : m_assets(assets)
    {
    }

    // They point to this object.
    bw_host functions();
    // Empty if the image cannot be read.
    Size imageSize(const char* asset);

private:
    double textWidth(const std::string& line);
    const char* fontFamily(const char* asset);

    Variant m_assets;
    std::unordered_map<std::string, double> m_widths;
    std::unordered_map<std::string, Size> m_imageSizes;
    std::string m_lastFamily;
};

} // namespace bw::godot

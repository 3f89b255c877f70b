#include "packaging/godot/extension/stage_host.h"

namespace bw::godot {
namespace {

constexpr std::size_t mostRememberedWidths = 20000;

// A script that fails gives nil, and no exception may pass through the C interface.
double numberOrZero(const Variant& answer)
{
    return answer.type() == abi::Float || answer.type() == abi::Integer || answer.type() == abi::Boolean
        ? answer.number()
        : 0;
}

StageHost& hostAt(void* user)
{
    return *static_cast<StageHost*>(user);
}

} // namespace

bw_host StageHost::functions()
{
    bw_host host = BW_HOST_INIT;
    host.user = this;
    host.text_width = [](void* user, const char* text, const char* family, double size, std::int32_t bold) {
        return hostAt(user).textWidth(lineKey(text, family, fontSizeOf(size), bold != 0, false));
    };
    host.image_size = [](void* user, const char* asset, std::int32_t* width, std::int32_t* height) -> std::int32_t {
        const Size size = hostAt(user).imageSize(asset);
        *width = static_cast<std::int32_t>(size.width);
        *height = static_cast<std::int32_t>(size.height);
        return size.width > 0 ? 1 : 0;
    };
    host.font_family = [](void* user, const char* asset) { return hostAt(user).fontFamily(asset); };
    host.sound_reads = [](void* user, const char* asset) -> std::int32_t {
        return numberOrZero(hostAt(user).m_assets.call("sound_reads", {asset})) != 0 ? 1 : 0;
    };
    return host;
}

Size StageHost::imageSize(const char* asset)
{
    const auto [found, isNew] = m_imageSizes.try_emplace(asset);
    if (isNew) {
        const Variant size = m_assets.call("image_size", {asset});
        found->second = {numberOrZero(size.at("x")), numberOrZero(size.at("y"))};
    }
    return found->second;
}

double StageHost::textWidth(const std::string& line)
{
    if (m_widths.size() > mostRememberedWidths)
        m_widths.clear();
    const auto [found, isNew] = m_widths.try_emplace(line);
    if (isNew)
        found->second = numberOrZero(m_assets.call("text_width", {std::string_view(line)}));
    return found->second;
}

const char* StageHost::fontFamily(const char* asset)
{
    const Variant family = m_assets.call("font_family", {asset});
    m_lastFamily = family.type() == abi::String ? family.text() : "";
    return m_lastFamily.empty() ? nullptr : m_lastFamily.c_str();
}

} // namespace bw::godot

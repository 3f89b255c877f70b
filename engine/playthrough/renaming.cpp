#include "engine/playthrough/renaming.h"

namespace bw::playthrough {
namespace {

void renameHandle(std::string& handle, const std::string& from, const std::string& to)
{
    if (handle.substr(0, handle.find(':')) == from)
        handle.replace(0, from.size(), to);
}

} // namespace

void renameInInput(Input& input, content::Kind kind, const std::string& from, const std::string& to)
{
    for (const auto& [named, key] :
         {std::pair(content::Kind::Skill, &input.skill), std::pair(content::Kind::Item, &input.item),
          std::pair(content::Kind::Menu, &input.menu)}) {
        if (kind == named && *key == from)
            *key = to;
    }
    if (kind == content::Kind::Hero)
        renameHandle(input.hero, from, to);
    if (kind == content::Kind::Hero || kind == content::Kind::Enemy)
        renameHandle(input.target, from, to);
}

void renameInTweak(Tweak& tweak, content::Kind kind, const std::string& from, const std::string& to)
{
    if (kind == tweak.keyKind() && tweak.key == from)
        tweak.key = to;
    if (kind == content::Kind::Hero || kind == content::Kind::Enemy) {
        renameHandle(tweak.battler, from, to);
        renameHandle(tweak.holds, from, to);
    }
}

} // namespace bw::playthrough

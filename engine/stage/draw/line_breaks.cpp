#include "engine/stage/draw/line_breaks.h"

#include "engine/schema/text.h"

namespace bw::stage {
namespace {

// After the W3C's Requirements for Japanese Text Layout, with the Chinese marks that are treated alike.
constexpr std::string_view neverStartALine = "、。，．・：；？！‼⁇⁈⁉）］｝〕〉》」』】〙〗〟’”｠»ー〜～‐゠–…‥ヽヾゝゞ々"
                                             "〻ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ％℃｡｣､･ｰ"
                                             "!),.:;?]}%";
constexpr std::string_view neverEndALine = "（［｛〔〈《「『【〘〖〝‘“｟«｢￥＄([{";

// UTF-8 sorts as its code points do. Hangul lies between these ranges, since Korean breaks at spaces.
bool isIdeographic(std::string_view character)
{
    return (character >= "\u2e80" && character < "\u3130") || (character >= "\u3190" && character < "\ua000")
        || (character >= "\uf900" && character < "\ufb00") || (character >= "\uff00" && character < "\uffa0")
        || (character >= "\U00020000" && character < "\U00040000");
}

} // namespace

std::size_t lastLineBreak(std::string_view paragraph, std::size_t end)
{
    std::size_t last = 0;
    std::string_view before;
    for (std::size_t at = 0; at <= end && at < paragraph.size(); at += before.size()) {
        const std::string_view next = schema::firstCharacter(paragraph.substr(at));
        if (at > 0
            && (next == " "
                || (before != " " && (isIdeographic(before) || isIdeographic(next))
                    && neverStartALine.find(next) == std::string_view::npos
                    && neverEndALine.find(before) == std::string_view::npos)))
            last = at;
        before = next;
    }
    return last;
}

} // namespace bw::stage

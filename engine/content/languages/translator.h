#pragma once

#include "engine/content/content.h"

namespace bw::content {

// Gives a project as players of one language see it. Its battles, hashes and replays are those of the original. It is
// only for showing, and must never be saved.
class Translator {
public:
    // `language` is one of the project's, or the pseudo-language; any other counts as the first. A record that was
    // translated in the last call is not translated again.
    Content translate(const Content& content, const std::string& language);

private:
    std::string m_language;
    std::unordered_map<RecordPtr, RecordPtr> m_translated;
};

inline Content translated(const Content& content, const std::string& language)
{
    return Translator().translate(content, language);
}

} // namespace bw::content

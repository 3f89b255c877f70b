#pragma once

#include "engine/content/languages/texts.h"
#include "engine/content/languages/translator.h"
#include "engine/stage/scene/show.h"

namespace bw::stage {

// Finds characters that the game's font lacks, and text that is cut short only in some language. Keep one between
// edits, so that it translates only what has changed.
class LanguageChecker {
public:
    schema::Problems problems(const content::Content& content, const Host& host);

private:
    content::TextCatalogue m_catalogue;
    std::map<std::string, content::Translator> m_translators;
};

} // namespace bw::stage

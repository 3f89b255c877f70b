#pragma once

// A file for translators, as XLIFF 1.2 or as CSV.

#include "engine/content/languages/texts.h"

namespace bw::exchange {

struct StringsFile {
    struct Entry {
        std::string id; // The text's dotted path.
        std::string source;
        std::string translation;
        std::string context;
        content::TranslationStatus status =
            content::TranslationStatus::Done; // When read, Outdated if it is marked for review.
        bool hasSource = true; // A sheet may have lost that column.
    };

    std::string sourceLanguage;
    std::string language; // As the file gives it. It may be blank.
    std::vector<Entry> entries;
};

std::string toXliff(const StringsFile& file);
schema::Result<StringsFile> fromXliff(std::string_view bytes);

std::string toStringsCsv(const StringsFile& file);
// `text` is UTF-8.
schema::Result<StringsFile> fromStringsCsv(std::string_view text);

} // namespace bw::exchange

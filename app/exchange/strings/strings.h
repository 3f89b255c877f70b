#pragma once

// A project's texts, out to a translator and back.

#include "app/exchange/strings/strings_file.h"

#include <QString>

namespace bw::exchange {

// The project's language that a tag means, or else the tag that a new one would get.
schema::Result<std::string> languageToTranslateInto(const content::Content& content, const std::string& wanted);
// The record for a new language, named in that language.
schema::Value newLanguage(const std::string& tag);

// Writes CSV if the path ends in .csv, and otherwise XLIFF. Returns the number of texts. Without `force`, it replaces
// only a file whose translations the project already has.
schema::Result<std::size_t> exportStrings(const content::Content& content, const std::string& language,
                                          const QString& path, bool force);

struct StringsImport {
    std::string language;
    bool addsLanguage = false;
    std::size_t changed = 0;
    std::size_t unchanged = 0;
    std::size_t untranslated = 0;
    // Of the sound entries. A caller applies them only if `problems` has no error, or the designer says to.
    std::vector<content::Edit> edits;
    schema::Problems problems; // Each message starts with its entry's id.
};

// `language` may be blank, if the file names its own.
schema::Result<StringsImport> planStringsImport(const content::Content& content, const QString& path,
                                                const std::string& language = {});

} // namespace bw::exchange

#pragma once

// The texts that players can see, and their translations.

#include "engine/content/edit.h"

namespace bw::content {

enum class TranslationStatus : std::uint8_t {
    Missing,
    Outdated,
    Faulty, // Its placeholders differ from its source's.
    Included, // One of the stage's words, in the translation that comes with Battlewright.
    Done,
};

struct PlayerText {
    schema::Path path; // Of its field, from the kind.
    std::string source;
    bool hasPlaceholders = false;
    bool isWord = false; // One of the stage's words.
    bool isLook = true; // If not, a battle depends on it, and a translation is only shown in its place.
    const schema::Field* field = nullptr;
    Translations translations;

    struct Translated {
        TranslationStatus status = TranslationStatus::Missing;
        std::string text;
        std::string outdatedSource;

        bool isUsed() const { return status >= TranslationStatus::Included; }
    };
    Translated in(const std::string& language) const;
};

// Those that the record holds itself: a variant's inherited texts are its base's. A text with no words is left out.
std::vector<PlayerText> textsOf(Kind kind, const Record& record);

// Remembers each record's texts, so that listing them again after an edit costs little.
class TextCatalogue {
public:
    // In the project's order. They are valid until the next call.
    std::vector<const PlayerText*> of(const Content& content);

private:
    std::unordered_map<RecordPtr, std::vector<PlayerText>> m_texts;
};

// "Troop “Rock Pool”, Message, said by Nerys", for a translator.
std::string contextOf(const Content& content, const PlayerText& text);

// Sets or, with blank text, removes one translation. `source` is what it translates.
struct NewTranslation {
    schema::Path path;
    std::string text;
    std::string source;
};
std::vector<Edit> translationEdits(const Content& content, const std::string& language,
                                   const std::vector<NewTranslation>& translations);

// `owner` is the struct that holds the field.
bool hasPlaceholders(const schema::Type& ownerType, const schema::Field& field, const schema::Value& owner);
// Names what the translation lacks or adds in braces. Blank if nothing.
std::string placeholderFault(std::string_view source, std::string_view translation);

// For each language, a warning that says how many of its texts will show in the first language, if any will.
schema::Problems untranslatedCounts(const Content& content);

} // namespace bw::content

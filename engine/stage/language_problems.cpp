#include "engine/stage/language_problems.h"

#include "engine/battle/model/engine.h"
#include "engine/content/braces.h"
#include "engine/content/languages/tags.h"
#include "engine/content/records/settings.h"
#include "engine/schema/text.h"
#include "engine/stage/sample_battle.h"

#include <fmt/format.h>

#include <set>

namespace bw::stage {
namespace {

// Null if the text is in an installed font, whose characters depend on the player's computer.
const content::Asset* textFontOf(const content::Content& content)
{
    const auto* own = content.find<content::Asset>(lookOf(content).skin->font.key);
    return own ? own : content.find<content::Asset>(content::settingsOf(content).fontFile.key);
}

std::string lackedCharacters(const content::Asset& font, const Host& host,
                             const std::vector<const content::PlayerText*>& texts, const std::string& language,
                             bool isFirst)
{
    std::set<std::string, std::less<>> used;
    for (const content::PlayerText* text : texts) {
        const content::PlayerText::Translated translated = text->in(language);
        std::string shown = translated.isUsed() ? translated.text : (isFirst ? text->source : "");
        if (text->hasPlaceholders && shown.find('{') != std::string::npos) {
            shown = content::withBracesReplaced(shown, [](const std::string&) { return " "; });
            std::erase_if(shown, [](char letter) { return letter == '{' || letter == '}'; });
        }
        for (std::string_view rest = shown; !rest.empty(); rest.remove_prefix(schema::firstCharacter(rest).size())) {
            if (const std::string_view character = schema::firstCharacter(rest);
                character > " " && !used.contains(character))
                used.emplace(character);
        }
    }
    constexpr int mostListed = 24;
    std::string lacked;
    int count = 0;
    for (const std::string& character : used) {
        const bool has = font.media == content::Media::Image ? font.characters.find(character) != std::string::npos
                                                             : !host.fontHas || host.fontHas(font, character);
        if (!has && ++count <= mostListed)
            lacked += (lacked.empty() ? "" : " ") + character;
    }
    return count > mostListed ? lacked + " …" : lacked;
}

// In the worst case, on the screens that the game's battles use.
std::map<std::pair<std::string, int>, std::string> cutTextsOf(const content::Content& content, const Host& host)
{
    std::map<std::pair<std::string, int>, std::string> cuts; // By screen and widget.
    std::set<std::string> screens;
    for (const content::RecordPtr& record : content.records(content::Kind::Troop)) {
        const std::string& screen = static_cast<const content::Troop&>(*record).screen.key;
        if (!screens.insert(screen).second)
            continue;
        const auto sample = SampleBattle::of(content, host, record->key, screen, true);
        for (int situation = 0; sample && situation < situationCount; ++situation) {
            for (CutText& cut :
                 sample->draw(static_cast<Situation>(situation), lookOf(content, sample->rules().troop)).cuts)
                cuts.try_emplace({screen, cut.id.widget * 1000 + cut.id.part}, std::move(cut.text));
        }
    }
    return cuts;
}

} // namespace

schema::Problems LanguageChecker::problems(const content::Content& content, const Host& host)
{
    schema::Problems problems;
    const std::vector<std::string> languages = content::languagesOf(content);
    std::erase_if(m_translators, [&](const auto& each) { return !battle::contains(languages, each.first); });
    std::optional<std::vector<const content::PlayerText*>> texts;
    std::map<std::pair<std::string, int>, std::string> cutAnyway;
    for (const std::string& language : languages) {
        const bool isFirst = language == languages.front();
        const content::Content shown = m_translators[language].translate(content, language);
        const content::Asset* font = textFontOf(shown);
        const auto warn = [&](const schema::Path& path, std::string message) {
            problems.push_back({path, std::move(message), schema::Severity::Warning});
        };
        const schema::Path path = content::RecordId{content::Kind::Language, language}.path();
        if (font && !texts)
            texts = m_catalogue.of(content);
        if (const std::string lacked = font && texts ? lackedCharacters(*font, host, *texts, language, isFirst) : "";
            !lacked.empty())
            warn(isFirst ? content::RecordId{content::Kind::Asset, font->key}.path() : path / "font_file",
                 fmt::format("The font “{}” lacks these characters, so another font shows them: {}", font->title(),
                             lacked));
        if (languages.size() == 1)
            break;
        if (isFirst) {
            cutAnyway = cutTextsOf(shown, host);
            continue;
        }
        std::set<std::string> told;
        for (const auto& [place, text] : cutTextsOf(shown, host)) {
            if (!cutAnyway.contains(place) && told.insert(text).second)
                warn(path, fmt::format("“{}” does not fit in this language, and is cut short.", text));
        }
    }
    return problems;
}

} // namespace bw::stage

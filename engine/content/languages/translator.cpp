#include "engine/content/languages/translator.h"

#include "engine/content/braces.h"
#include "engine/content/languages/tags.h"
#include "engine/content/languages/texts.h"
#include "engine/content/looks/looks.h"
#include "engine/content/looks/skin.h"
#include "engine/content/records/language.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/schema/text.h"
#include "engine/schema/walk.h"

namespace bw::content {
namespace {

// "[Àttàck~~]": about a third longer, as many translations are, and in brackets that show where it is cut.
std::string pseudoTranslated(const PlayerText& text)
{
    constexpr std::string_view plain = "aeiouAEOU";
    constexpr std::array<std::string_view, 9> accented{"à", "é", "í", "ö", "ü", "Ä", "É", "Ö", "Ü"};
    std::string result = "[";
    int depth = 0;
    std::size_t letters = 0;
    for (const char letter : text.source) {
        depth = text.hasPlaceholders ? std::max(0, depth + (letter == '{' ? 1 : (letter == '}' ? -1 : 0))) : 0;
        const std::size_t vowel = depth == 0 ? plain.find(letter) : std::string_view::npos;
        result += vowel == std::string_view::npos ? std::string_view(&letter, 1) : accented.at(vowel);
        letters += depth == 0 && (static_cast<unsigned char>(letter) & 0xc0U) != 0x80 ? 1 : 0;
    }
    return result.append(letters / 4, '~') + ']';
}

// What to show, or nothing if that is the source as it stands.
std::string textToShow(const PlayerText& text, const std::string& language, const std::string& first)
{
    if (language == pseudoLanguage)
        return pseudoTranslated(text);
    // A project that is first written in a language whose words are included gets them too.
    for (const std::string& tried : {language, first}) {
        if (const PlayerText::Translated translated = text.in(tried); translated.isUsed()) {
            const std::string shown = text.hasPlaceholders ? withPluralsIn(translated.text, tried) : translated.text;
            return shown == text.source ? "" : shown;
        }
    }
    return text.isWord && mayHavePlural(text.source) ? withPluralsIn(text.source, first) : "";
}

RecordPtr translatedRecord(Kind kind, const RecordPtr& record, const std::string& language, const std::string& first)
{
    schema::Value value;
    for (const PlayerText& text : textsOf(kind, *record)) {
        const std::string shown = textToShow(text, language, first);
        if (shown.empty())
            continue;
        if (value.isNull())
            value = info(kind).encode(*record);
        schema::Value& owner = schema::valueAt(value, std::span(text.path).subspan(2, text.path.size() - 3));
        if (text.isLook)
            owner.set(text.path.back(), shown);
        else
            owner.find(translationsKey)
                ->editList()
                .emplace_back(schema::Value::Object{
                    {"language", ""}, {"field", text.path.back()}, {"text", shown}, {"source", text.source}});
    }
    return value.isNull() ? record : info(kind).decode(value);
}

template <class T, class Change>
void changeEach(Content& content, Change change)
{
    for (std::size_t index = 0; index < content.records(T::kind).size(); ++index) {
        auto copy = std::make_shared<T>(static_cast<const T&>(*content.records(T::kind)[index]));
        change(*copy);
        content.replace(T::kind, index, std::move(copy));
    }
}

void useAssetsOf(const Language& language, const Content& original, Content& content)
{
    for (const AssetSwap& swap : language.assets) {
        const int index = original.indexOf(Kind::Asset, swap.asset.key);
        if (const auto* replacement = original.find<Asset>(swap.replacement.key); replacement && index >= 0) {
            auto copy = std::make_shared<Asset>(*replacement);
            copy->key = swap.asset.key;
            content.replace(Kind::Asset, index, std::move(copy));
        }
    }
    if (language.font.empty() && !language.fontFile)
        return;
    changeEach<Settings>(content, [&language](Settings& settings) {
        settings.font = language.font.empty() ? settings.font : language.font;
        settings.fontFile = language.fontFile;
    });
    changeEach<Skin>(content, [](Skin& skin) { skin.font = skin.titleFont = {}; });
}

} // namespace

Content Translator::translate(const Content& content, const std::string& language)
{
    const std::string& first = settingsOf(content).language;
    const auto record = language == first ? nullptr : resolved<Language>(content, language);
    const bool isOther = record || language == pseudoLanguage;
    const std::string& tag = isOther ? language : first;
    if (std::exchange(m_language, tag + ' ' + first) != tag + ' ' + first)
        m_translated.clear();
    Content result = content;
    std::unordered_map<RecordPtr, RecordPtr> current;
    current.reserve(m_translated.size());
    for (const KindInfo& kind : kinds()) {
        if (!isOther && kind.kind != Kind::Settings)
            continue;
        std::size_t index = 0;
        for (const RecordPtr& own : content.records(kind.kind)) {
            auto known = m_translated.extract(own);
            const auto placed = known ? current.insert(std::move(known)).position
                                      : current.emplace(own, translatedRecord(kind.kind, own, tag, first)).first;
            if (placed->second != own)
                result.replaceLook(kind.kind, index, placed->second);
            ++index;
        }
    }
    m_translated = std::move(current);
    if (record)
        useAssetsOf(*record, content, result);
    return result;
}

} // namespace bw::content

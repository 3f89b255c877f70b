#include "engine/content/languages/tags.h"

#include "engine/content/records/settings.h"
#include "engine/schema/text.h"

#include <algorithm>

namespace bw::content {
namespace {

std::string_view primaryOf(std::string_view tag)
{
    return tag.substr(0, tag.find('-'));
}

// Browsers ask for Chinese by region, and games are translated by script.
bool isTraditionalChinese(std::string_view tag)
{
    return tag.starts_with("zh-hant") || tag == "zh-tw" || tag == "zh-hk" || tag == "zh-mo";
}

int suitability(const std::string& offered, const std::string& wanted)
{
    if (primaryOf(offered) != primaryOf(wanted))
        return 0;
    if (isTraditionalChinese(offered) != isTraditionalChinese(wanted))
        return 1;
    return offered == wanted ? 4 : (wanted.starts_with(offered + '-') ? 3 : 2);
}

} // namespace

std::string languageTag(std::string_view text)
{
    std::string tag = schema::lowered(schema::trimmed(text));
    std::replace(tag.begin(), tag.end(), '_', '-');
    const std::string_view primary = primaryOf(tag);
    const bool isShaped = primary.size() >= 2 && primary.size() <= 3 && tag.size() <= 35 && tag.back() != '-'
        && primary.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos
        && tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    return isShaped ? tag : "";
}

bool isRightToLeft(std::string_view tag)
{
    const std::string_view tags = " ar ckb dv fa he ps sd ug ur yi ";
    return tags.find(' ' + std::string(primaryOf(tag)) + ' ') != std::string_view::npos;
}

std::vector<std::string> languagesOf(const Content& content)
{
    std::vector<std::string> tags{settingsOf(content).language};
    for (const RecordPtr& language : content.records(Kind::Language)) {
        if (language->key != tags.front())
            tags.push_back(language->key);
    }
    return tags;
}

std::string nameOfLanguage(const Content& content, const std::string& tag)
{
    const Settings& settings = settingsOf(content);
    if (tag == settings.language && !settings.languageName.empty())
        return settings.languageName;
    const RecordPtr language = content.find(Kind::Language, tag);
    return language ? language->title() : tag;
}

std::string bestLanguage(const Content& content, std::string_view wanted)
{
    const std::vector<std::string> offered = languagesOf(content);
    for (std::size_t start = 0; start <= wanted.size();) {
        const std::size_t end = std::min(wanted.find(',', start), wanted.size());
        std::string tag(schema::trimmed(wanted.substr(start, end - start)));
        if (tag == pseudoLanguage || std::find(offered.begin(), offered.end(), tag) != offered.end())
            return tag;
        tag = languageTag(tag);
        const auto best = std::max_element(offered.begin(), offered.end(), [&tag](const auto& left, const auto& right) {
            return suitability(left, tag) < suitability(right, tag);
        });
        if (!tag.empty() && suitability(*best, tag) > 0)
            return *best;
        start = end + 1;
    }
    return {};
}

} // namespace bw::content

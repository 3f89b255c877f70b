#include "app/exchange/strings/strings.h"

#include "app/exchange/sheet/csv_import.h"
#include "app/storage/files.h"
#include "engine/content/languages/tags.h"
#include "engine/content/records/settings.h"
#include "engine/schema/text.h"

#include <QFileInfo>
#include <QLocale>

#include <fmt/format.h>

namespace bw::exchange {
namespace {

using content::PlayerText;
using content::TranslationStatus;

constexpr int maxStringsMegabytes = 256;

// Accents are composed, because a bitmap font has a picture for "é" and none for a loose accent.
std::string normalised(const std::string& text)
{
    return QString::fromStdString(text)
        .normalized(QString::NormalizationForm_C)
        .replace("\r\n", "\n")
        .replace(u'\r', u'\n')
        .toStdString();
}

// Tools change line ends, trim cells, and cannot keep control characters.
std::string comparable(const std::string& text)
{
    return QString::fromStdString(normalised(text))
        .removeIf([](QChar letter) { return letter < u' ' && letter != u'\n'; })
        .trimmed()
        .toStdString();
}

schema::Result<StringsFile> readStringsFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"csv" || suffix == u"tsv" || suffix == u"txt")
        return readSheetFile(path).and_then(fromStringsCsv);
    return storage::readFile(path, maxStringsMegabytes).and_then(fromXliff);
}

class ImportPlanner {
public:
    ImportPlanner(const content::Content& content, std::string language)
        : m_content(content)
        , m_plan{std::move(language)}
    {
        for (const PlayerText* text : m_catalogue.of(content)) {
            m_byId[schema::dotted(text->path)] = text;
            m_bySource.emplace(std::pair(schema::dotted({text->path[0], text->path[1]}), comparable(text->source)),
                               text);
        }
    }

    void take(const StringsFile::Entry& entry)
    {
        const std::string translation = normalised(entry.translation);
        if (schema::trimmed(translation).empty()) {
            ++m_plan.untranslated;
            return;
        }
        const PlayerText* text = textFor(entry);
        if (!text)
            return report(entry, "The project has no such text. It may have been deleted, or its record renamed.");
        const bool isCurrent = !entry.hasSource || comparable(entry.source) == comparable(text->source);
        const std::string& source = isCurrent ? text->source : entry.source;
        const PlayerText::Translated had = text->in(m_plan.language);
        const bool isSame = comparable(had.text) == comparable(translation);
        // One that came back untouched stays as it was, even if that is outdated or faulty.
        if (isSame
            && (had.status != TranslationStatus::Outdated || entry.status == TranslationStatus::Outdated
                || !isCurrent)) {
            ++m_plan.unchanged;
            return;
        }
        if (const std::string fault = text->hasPlaceholders ? content::placeholderFault(source, translation) : "";
            !fault.empty())
            return report(entry, fault);
        if (!isCurrent) {
            report(entry,
                   fmt::format("Its source is outdated: it was “{}”, and is now “{}”. {}", entry.source, text->source,
                               had.status == TranslationStatus::Done ? "The project's newer translation stays."
                                                                     : "The translation is marked as outdated."),
                   schema::Severity::Warning);
            if (had.status == TranslationStatus::Done || m_taken.contains(text)) {
                ++m_plan.unchanged;
                return;
            }
        }
        const auto [taken, isNew] = m_taken.try_emplace(text, content::NewTranslation{text->path, translation, source});
        if (!isNew && taken->second.source != text->source)
            taken->second = {text->path, translation, source};
        else if (!isNew && taken->second.text != translation)
            report(entry, "The file has two different translations of it.");
    }

    StringsImport finish()
    {
        std::vector<content::NewTranslation> translations;
        translations.reserve(m_taken.size());
        for (auto& [text, translation] : m_taken)
            translations.push_back(std::move(translation));
        m_plan.changed = translations.size();
        m_plan.edits = translationEdits(m_content, m_plan.language, translations);
        m_plan.addsLanguage = !m_content.find(content::Kind::Language, m_plan.language);
        if (m_plan.addsLanguage)
            m_plan.edits.insert(m_plan.edits.begin(),
                                content::Edit::insert({"languages"}, -1, newLanguage(m_plan.language)));
        if (m_plan.addsLanguage && content::isRightToLeft(m_plan.language))
            m_plan.problems.push_back({{},
                                       "Right-to-left text is not supported: lines start at the left, and one with "
                                       "colours or icons comes out in the wrong order.",
                                       schema::Severity::Warning});
        return std::move(m_plan);
    }

private:
    // A step that has moved since the export has another id, so it is looked for by its source in the same record.
    const PlayerText* textFor(const StringsFile::Entry& entry) const
    {
        const auto named = m_byId.find(entry.id);
        const PlayerText* text = named == m_byId.end() ? nullptr : named->second;
        const schema::Path path = schema::parsePath(entry.id);
        const bool isInAList =
            std::any_of(path.begin() + std::min<std::ptrdiff_t>(2, std::ssize(path)), path.end(),
                        [](const std::string& part) { return schema::parseIndex(part).has_value(); });
        if (!isInAList || !entry.hasSource || (text && comparable(text->source) == comparable(entry.source)))
            return text;
        const auto [first, last] =
            m_bySource.equal_range({schema::dotted({path[0], path[1]}), comparable(entry.source)});
        const auto moved = std::find_if(first, last, [&](const auto& each) {
            return each.second->path.size() > 3 && each.second->path.back() == path.back()
                && !m_taken.contains(each.second);
        });
        return moved == last ? text : moved->second;
    }

    void report(const StringsFile::Entry& entry, const std::string& message,
                schema::Severity severity = schema::Severity::Error)
    {
        const std::string name = entry.id.empty() ? fmt::format("“{}”, which has no id", entry.translation) : entry.id;
        m_plan.problems.push_back({{}, name + ": " + message, severity});
    }

    const content::Content& m_content;
    content::TextCatalogue m_catalogue;
    std::unordered_map<std::string, const PlayerText*> m_byId;
    std::multimap<std::pair<std::string, std::string>, const PlayerText*> m_bySource; // By record and source.
    std::unordered_map<const PlayerText*, content::NewTranslation> m_taken;
    StringsImport m_plan;
};

} // namespace

schema::Result<std::string> languageToTranslateInto(const content::Content& content, const std::string& wanted)
{
    if (content.find(content::Kind::Language, wanted))
        return wanted;
    const std::string tag = content::languageTag(wanted);
    if (tag.empty())
        return schema::failure(fmt::format("“{}” is no language code. Write one such as pl or pt-BR.", wanted));
    if (tag == content::settingsOf(content).language)
        return schema::failure(
            fmt::format("The project is written in “{}”. If it is not, change its first language in Settings.", tag));
    // Tools add a language's usual region, as in "pl_PL".
    const std::string bare = tag.substr(0, tag.find('-'));
    const bool isUsualRegion = QLocale(QString::fromStdString(bare)) == QLocale(QString::fromStdString(tag));
    return !content.find(content::Kind::Language, tag) && isUsualRegion && content.find(content::Kind::Language, bare)
        ? bare
        : tag;
}

schema::Value newLanguage(const std::string& tag)
{
    const QLocale locale(QString::fromStdString(tag));
    // Qt names a language with its region, as in "español de España" and "American English".
    QString name = tag == "es" ? "español" : (tag == "en" ? "English" : locale.nativeLanguageName());
    if (locale.language() == QLocale::C || name.isEmpty())
        name = QString::fromStdString(tag);
    return schema::Value::Object{{"key", tag}, {"name", (locale.toUpper(name.left(1)) + name.mid(1)).toStdString()}};
}

schema::Result<std::size_t> exportStrings(const content::Content& content, const std::string& language,
                                          const QString& path, bool force)
{
    StringsFile file{content::settingsOf(content).language, language};
    content::TextCatalogue catalogue;
    for (const PlayerText* text : catalogue.of(content)) {
        const PlayerText::Translated translated = text->in(language);
        std::string context = contextOf(content, *text);
        if (translated.status == TranslationStatus::Outdated)
            context += fmt::format(". The translation is of an earlier text: “{}”", translated.outdatedSource);
        file.entries.push_back({schema::dotted(text->path), text->source, translated.text, context, translated.status});
    }
    const auto holdsNothingNew = [&content](const QString& existing) -> schema::Result<void> {
        const auto plan = planStringsImport(content, existing);
        if (QFileInfo(existing).size() == 0 || (plan && plan->changed == 0 && !schema::hasErrors(plan->problems)))
            return {};
        return storage::fileFailure(existing,
                                    plan ? "holds translations that the project lacks. Import it first, or add --force."
                                         : "exists, and is no file of strings. Add --force to replace it.");
    };
    const bool isCsv = path.endsWith(u".csv", Qt::CaseInsensitive);
    return storage::writeFile(path, isCsv ? toStringsCsv(file) : toXliff(file),
                              force ? storage::ReplaceCheck() : holdsNothingNew)
        .map([&file] { return file.entries.size(); });
}

schema::Result<StringsImport> planStringsImport(const content::Content& content, const QString& path,
                                                const std::string& language)
{
    const schema::Result<StringsFile> file = readStringsFile(path);
    if (!file)
        return tl::unexpected(file.error());
    if (language.empty() && file->language.empty())
        return schema::failure("It does not say what language it is in. Give --language.");
    return languageToTranslateInto(content, language.empty() ? file->language : language)
        .map([&](const std::string& tag) {
            ImportPlanner planner(content, tag);
            for (const StringsFile::Entry& entry : file->entries)
                planner.take(entry);
            return planner.finish();
        });
}

} // namespace bw::exchange

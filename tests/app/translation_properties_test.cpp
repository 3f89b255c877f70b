#include "app/exchange/samples.h"
#include "app/exchange/text/dump.h"
#include "app/exchange/text/text_form.h"
#include "engine/battle/model/rng.h"
#include "engine/content/keys.h"
#include "engine/content/languages/texts.h"
#include "engine/content/variants.h"
#include "engine/schema/text.h"
#include "tests/app/support.h"
#include "tests/runner/scratch.h"

namespace bw::testing {

class TranslationPropertiesTest : public QObject {
    Q_OBJECT

    using Edit = content::Edit;

    // Each translation is its own source behind a mark, so a crossed one shows. An edited text ends in "~".
    static QString faultIn(const content::Content& content)
    {
        content::TextCatalogue catalogue;
        for (const content::PlayerText* text : catalogue.of(content)) {
            const content::PlayerText::Translated polish = text->in("pl");
            const bool isEdited = text->source.ends_with('~');
            const std::string original = text->source.substr(0, text->source.find('~'));
            if (polish.status != (isEdited ? content::TranslationStatus::Outdated : content::TranslationStatus::Done)
                || polish.text != "PL " + original)
                return QString::fromStdString(schema::dotted(text->path) + ": " + polish.text);
        }
        return {};
    }

    static std::vector<Edit> randomEdits(const content::Content& content, battle::Rng& rng, int serial)
    {
        content::TextCatalogue catalogue;
        std::vector<const content::PlayerText*> texts = catalogue.of(content);
        const int gesture = rng.below(7);
        // Steps and descriptions are few among all the names.
        std::erase_if(texts, [gesture](const content::PlayerText* text) {
            return text->path[0] == "settings" || (gesture < 3 && text->path.size() < 5)
                || (gesture == 6 && text->path.back() != "description");
        });
        const content::PlayerText& text = *texts.at(rng.below(static_cast<int>(texts.size())));
        const content::RecordId id = content::recordOf(text.path).value();
        const schema::Path item(text.path.begin(), text.path.end() - 1);
        const schema::Path list(item.begin(), item.end() - 1);
        const std::string key = "k" + std::to_string(serial);
        if (gesture < 3) {
            const int index = schema::parseIndex(item.back()).value();
            const int to = rng.below(static_cast<int>(content::locate(content, list).value().value.list().size()));
            if (gesture == 0)
                return {Edit::move(list, index, to)};
            return {
                Edit::insert(gesture == 1 || list.back() != "steps" ? list : schema::Path{"skills", "attack", "steps"},
                             gesture == 1 ? to : 0, content::locate(content, item).value().value)};
        }
        if (gesture == 3)
            return content::renameEdits(
                content,
                id.key == "attack"
                    ? content::RecordId{content::Kind::Element, content.records(content::Kind::Element).front()->key}
                    : id,
                key);
        if (gesture == 4) {
            schema::Value copy = content::locate(content, id.path()).value().value;
            copy.set("key", key);
            return {Edit::insert({text.path[0]}, 0, copy)};
        }
        if (gesture == 5)
            return {Edit::set(text.path, text.source + '~')};
        content::Content withVariant = content;
        std::vector edits{Edit::insert({text.path[0]}, -1, schema::Value::Object{{"key", key}, {"base", id.key}})};
        content::apply(withVariant, edits[0]).value();
        for (Edit& edit : rng.below(2) == 0
                 ? std::vector{content::detachEdit(withVariant, {id.kind, key})}
                 : content::withOverrides(withVariant,
                                          {Edit::set({text.path[0], key, "description"}, text.source + '~')}))
            edits.push_back(std::move(edit));
        return edits;
    }

private slots:
    void everyTranslationStaysWithItsText()
    {
        exchange::Source start = exchange::loadSample("retro").value();
        QVERIFY(start.content.add(content::Kind::Language, schema::Value::Object{{"key", "pl"}}));
        std::vector<content::NewTranslation> all;
        content::TextCatalogue catalogue;
        for (const content::PlayerText* text : catalogue.of(start.content))
            all.push_back({text->path, "PL " + text->source, text->source});
        for (const Edit& edit : translationEdits(start.content, "pl", all))
            QVERIFY(content::apply(start.content, edit));

        for (int seed = 1; seed <= 4; ++seed) {
            battle::Rng rng(seed, 0);
            content::Content content = start.content;
            std::vector<std::vector<Edit>> undos;
            for (int serial = 0; serial < 60; ++serial) {
                const bool undoes = !undos.empty() && rng.below(4) == 0;
                const std::vector<Edit> edits = undoes ? undos.back() : randomEdits(content, rng, serial);
                std::vector<Edit> inverse;
                for (const Edit& edit : edits)
                    inverse.insert(inverse.begin(), content::apply(content, edit).value());
                if (undoes)
                    undos.pop_back();
                else
                    undos.push_back(inverse);
                if (serial % 30 == 29) {
                    const Scratch scratch;
                    QVERIFY(exchange::dumpTextForm(content, start.assetBytes, scratch.path("game")));
                    content = exchange::readTextForm(scratch.path("game")).value().content;
                }
                const QString fault = faultIn(content);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1, edit %2: %3").arg(seed).arg(serial).arg(fault)));
            }
        }
    }
};

const bool translationPropertiesRegistered = registerSuite<TranslationPropertiesTest>();

} // namespace bw::testing

#include "translation_properties_test.moc"

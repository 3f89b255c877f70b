#include "engine/battle/rules_hash.h"
#include "engine/content/keys.h"
#include "engine/content/languages/included_words.h"
#include "engine/content/languages/tags.h"
#include "engine/content/languages/texts.h"
#include "engine/content/languages/translator.h"
#include "engine/content/looks/looks.h"
#include "engine/content/plural_rules.h"
#include "engine/content/published.h"
#include "engine/content/records/language.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/content/validate/validate.h"
#include "engine/content/variants.h"
#include "engine/schema/json.h"
#include "engine/schema/table.h"
#include "engine/wording/narrator.h"
#include "engine/wording/phrases.h"
#include "tests/engine/support/scenario.h"

namespace bw::testing {

class LanguagesTest : public QObject {
    Q_OBJECT

    using Kind = content::Kind;
    using Status = content::TranslationStatus;

    static void change(content::Content& content, const std::vector<content::Edit>& edits)
    {
        for (const content::Edit& edit : content::withOverrides(content, edits))
            QVERIFY(content::apply(content, edit));
    }

    static void translate(content::Content& content, const char* path, const char* text)
    {
        const schema::Path field = schema::parsePath(path);
        change(content,
               translationEdits(content, "pl", {{field, text, content::locate(content, field).value().value.text()}}));
    }

    static content::Content withPolish(Scenario scenario)
    {
        return scenario.add(Kind::Language, "pl").add(Kind::Settings, "settings").content();
    }

    static content::Content saying(const std::string& text)
    {
        return withPolish(Scenario()
                              .hero("ada", "{name: 'Ada'}")
                              .enemy("imp", idler)
                              .variable("n")
                              .event("{steps: [{type: set_variable, variable: n, value: 22}, {type: message, text: '"
                                     + text + "'}]}"));
    }

    static QStringList logOf(const Fight& fight)
    {
        wording::Narrator narrator(fight.battle);
        QStringList log;
        for (const battle::Event& event : fight.battle.events())
            log << QString::fromStdString(narrator.tell(event));
        return log;
    }

    static QStringList polishLog(const content::Content& content)
    {
        return logOf(Fight(compiled(content::translated(content, "pl"))));
    }

    static std::string description(const content::Content& content, const char* skill)
    {
        return content::resolved<content::Skill>(content::translated(content, "pl"), skill)->description.text;
    }

    static constexpr const char* message = "troops.troop.events.0.steps.1.text";

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void aTranslationMayReorderRandomValuesAndChangesNoBattle()
    {
        content::Content content = saying("{randomInt(9) + 10} then {randomInt(9) + 20}");
        translate(content, message, "{randomInt(9) + 20} po {randomInt(9) + 10}");
        translate(content, "heroes.ada.name", "Adelajda");
        Fight original(compiled(content));
        Fight polish(compiled(content::translated(content, "pl")));
        QCOMPARE(polish.finish().battle.hash(), original.finish().battle.hash());
        QCOMPARE(rulesHash(polish.battle.rules()), rulesHash(original.battle.rules()));
        const QStringList values = logOf(original).filter(" then ").at(0).split(" then ");
        QVERIFY(logOf(polish).contains(values[1] + " po " + values[0]));
        QVERIFY(logOf(polish).contains("Adelajda uses attack"));
    }

    void eachLanguageTakesItsOwnPluralForms()
    {
        content::Content content = saying("{v.n, plural, =0 {None} one {# key} other {# keys}}");
        QVERIFY(content::validate(content).empty());
        QVERIFY(logOf(Fight(compiled(content))).contains("22 keys"));
        translate(content, message, "{v.n, plural, one {# klucz} few {# klucze} many {# kluczy} other {# klucza}}");
        QVERIFY(polishLog(content).contains("22 klucze"));
        translate(content, "settings.settings.words.takes_damage",
                  "{target}: {amount, plural, few {# rany} other {# ran}}");
        const std::string word = content::settingsOf(content::translated(content, "pl")).words.takesDamage;
        QCOMPARE(wording::fill(word, {{"target", "{amount}"}, {"amount", "3"}}), "{amount}: 3 rany");
        QCOMPARE(wording::fill(word, {{"target", "Imp"}, {"amount", "12"}}), "Imp: 12 ran");
    }

    void pluralRulesAreThoseOfCldr()
    {
        const auto forms = [](const char* language) {
            std::string all;
            for (const double number : {0.0, 1.0, 2.0, 5.0, 11.0, 21.0, 22.0, 101.0, 1.5})
                all += std::string(content::pluralCategory(language, number)) + ' ';
            return all;
        };
        QCOMPARE(forms("en-gb"), "other one other other other other other other other ");
        QCOMPARE(forms("ja"), "other other other other other other other other other ");
        QCOMPARE(forms("pl"), "many one few many many many few many other ");
        QCOMPARE(forms("ru"), "many one few many many one few one other ");
        QCOMPARE(forms("ar"), "zero one two few many many many other other ");
        QCOMPARE(content::pluralCategory("pt-br", 0), "one");
        QCOMPARE(content::pluralCategory("pt-pt", 0), "other");
    }

    void anOutdatedOrFaultyTranslationFallsBackAndIsCounted()
    {
        content::Content content = saying("Take {v.n}");
        translate(content, message, "Weź {v.m}");
        QVERIFY(polishLog(content).contains("Take 22"));
        QCOMPARE(content::validate(content).at(0).message,
                 "Its translation into “pl” is not used. It has {v.m} where the source has {v.n}.");
        translate(content, message, "Weź {v.n}");
        QVERIFY(polishLog(content).contains("Weź 22"));
        change(content, {content::Edit::set(schema::parsePath(message), "Drop {v.n}")});
        QVERIFY(polishLog(content).contains("Drop 22"));
        QVERIFY(QString::fromStdString(content::untranslatedCounts(content).at(0).message).contains("Outdated: 1."));
        QCOMPARE(schema::toJson(toValue(content::published(content))).find("Take"), std::string::npos);
    }

    void renamingAVariableKeepsItsTranslationsUpToDate()
    {
        content::Content content = saying("Take {v.n}");
        translate(content, message, "{v.n, plural, few {Weź # rzeczy} other {Weź #}}");
        change(content, content::renameEdits(content, {Kind::Variable, "n"}, "count"));
        QVERIFY(polishLog(content).contains("Weź 22 rzeczy"));
    }

    void aVariantFollowsItsBaseUntilItHasATextOfItsOwn()
    {
        content::Content content = withPolish(Scenario()
                                                  .hero("ada")
                                                  .enemy("imp")
                                                  .skill("fire", "{name: 'Fire', description: 'Burns'}")
                                                  .skill("blaze", "{name: 'Blaze', base: fire}"));
        translate(content, "skills.fire.description", "Pali");
        translate(content, "skills.fire.name", "Ogień");
        QCOMPARE(description(content, "blaze"), "Pali");
        QCOMPARE(content::translated(content, "pl").find(Kind::Skill, "blaze")->name, "Blaze");

        content::Content detached = content;
        change(detached, {content::detachEdit(detached, {Kind::Skill, "blaze"})});
        QCOMPARE(description(detached, "blaze"), "Pali");
        QCOMPARE(detached.find(Kind::Skill, "blaze")->translations.size(), 1U);

        change(content, {content::Edit::set({"skills", "blaze", "description"}, "Burns more")});
        QCOMPARE(description(content, "blaze"), "Burns more");
        QVERIFY(textsOf(Kind::Skill, *content.find(Kind::Skill, "blaze")).at(1).in("pl").status == Status::Outdated);
        change(content, content::inheritEdits(content, {Kind::Skill, "blaze"}, {"description"}));
        QCOMPARE(description(content, "blaze"), "Pali");
        QVERIFY(content.find(Kind::Skill, "blaze")->translations.empty());
    }

    void anAssetCanDifferByLanguage()
    {
        Scenario scenario = Scenario().hero("ada").enemy("imp");
        scenario.add(Kind::Asset, "sign", "{columns: 2}").add(Kind::Asset, "znak", "{columns: 3}");
        const content::Content content =
            scenario.add(Kind::Language, "pl", "{assets: [{asset: sign, replacement: znak}]}").content();
        QCOMPARE(content::translated(content, "pl").find<content::Asset>("sign")->columns, 3);
        QCOMPARE(content::translated(content, "en").find<content::Asset>("sign")->columns, 2);
    }

    void theBestLanguageIsTheFirstThatSuits()
    {
        Scenario scenario;
        for (const char* tag : {"pl", "pt-br", "zh-hans", "zh-hant"})
            scenario.add(Kind::Language, tag);
        for (const auto& [wanted, best] : {std::pair("de, pl-PL, en", "pl"),
                                           {"pt", "pt-br"},
                                           {"zh-TW", "zh-hant"},
                                           {"zh_CN", "zh-hans"},
                                           {"en-US,pl", "en"},
                                           {"de", ""},
                                           {"", ""}})
            QCOMPARE(content::bestLanguage(scenario.content(), wanted), best);
    }

    void theIncludedWordsKeepTheirPlaceholders()
    {
        const schema::Type& words = schema::typeOf<content::Words>();
        int included = 0;
        for (const schema::Field& field : words.fields) {
            const std::string& english = words.defaults()[field.key].text();
            for (const char* language : {"ja", "es"}) {
                const std::string_view word = content::includedWord(language, field.key, english);
                included += word.empty() ? 0 : 1;
                QVERIFY2(word.empty() || content::placeholderFault(english, word).empty(), english.c_str());
            }
        }
        QVERIFY(included > 380);
        QVERIFY(content::includedWord("ja", "money", "Pearls").empty());
    }
};

const bool languagesRegistered = registerSuite<LanguagesTest>();

} // namespace bw::testing

#include "languages_test.moc"

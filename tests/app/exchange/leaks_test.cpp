#include "app/exchange/export/export_page.h"
#include "engine/battle/compile.h"
#include "engine/battle/rules_hash.h"
#include "engine/bots/bot.h"
#include "engine/content/published.h"
#include "engine/content/validate/validate.h"
#include "engine/pack/zip.h"
#include "engine/schema/walk.h"
#include "tests/app/support.h"

#include <set>

namespace bw::testing {
namespace {

// Every entry's name and bytes.
QByteArray unpackedText(const QByteArray& pack)
{
    const auto zip = pack::ZipReader::inMemory(pack.toStdString());
    std::string all;
    for (const std::string& name : zip->names())
        all += name + zip->read(name).value();
    return QByteArray::fromStdString(all);
}

QByteArray textOfPack(const exchange::Source& source)
{
    const Scratch scratch;
    exchange::exportPack(source.content, source.assetBytes, scratch.path("game.battlepack"), {}).value();
    return unpackedText(bytesOf(scratch.path("game.battlepack")));
}

QByteArray textOfPage(const exchange::Source& source, const exchange::PageOffer& offer)
{
    const Scratch scratch;
    exchange::exportPage(source.content, source.assetBytes, scratch.path("game.html"), {}, offer).value();
    const QByteArray page = bytesOf(scratch.path("game.html"));
    const qsizetype start = page.indexOf('>', page.indexOf("id=\"pack\"")) + 1;
    return page + unpackedText(QByteArray::fromBase64(page.sliced(start, page.indexOf('<', start) - start)));
}

} // namespace

class LeaksTest : public QObject {
    Q_OBJECT

private slots:
    void noPackOrPageHoldsAPrivateField()
    {
        exchange::Source source = sample("starter");
        std::set<std::string_view> marked;
        for (const content::KindInfo& kind : content::kinds()) {
            for (std::size_t index = 0; index < source.content.records(kind.kind).size(); ++index) {
                schema::Value record = kind.encode(*source.content.records(kind.kind)[index]);
                const schema::Value original = record;
                schema::walk(kind.type(), original, [&](const schema::Path& path, const schema::ValueLocation& site) {
                    schema::Value& value = schema::valueAt(record, path);
                    const bool isText = site.type->shape == schema::Shape::Text;
                    if (site.field && site.field->isPrivate) {
                        marked.insert(site.field->key);
                        if (isText && path.back() == site.field->key)
                            value = "SECRET" + value.text();
                        else if (!isText)
                            value.editList().emplace_back("SECRET");
                    } else if (site.type->shape == schema::Shape::Formula && !value.text().empty()) {
                        value = value.text() + " /* SECRET */";
                    }
                });
                source.content.replace(kind.kind, index, kind.decode(record));
            }
        }
        QVERIFY(marked == (std::set<std::string_view>{"file", "note", "origin", "tags"}));
        QVERIFY(schema::toJson(content::toValue(source.content)).find("SECRET") != std::string::npos);

        QVERIFY(!textOfPack(source).contains("SECRET"));
        if (!exchange::checkWebRuntime())
            QSKIP("This build makes no pages.");
        for (const exchange::PageOffer& offer : {exchange::PageOffer(), {.troop = "wolf-pack"}})
            QVERIFY(!textOfPage(source, offer).contains("SECRET"));
    }

    void whatAFieldHasTurnedOffStaysBehind()
    {
        exchange::Source source = sample("duel");
        must(content::apply(source.content,
                            inserting("states", -1, R"({"key": "calm", "clock": "forever", "duration": "777001"})")));
        QVERIFY(!textOfPack(source).contains("777001"));
    }

    void wholePackKeepsEveryRecord()
    {
        const content::Content game = sample("emberfall").content;
        const content::Content packed = content::published(game);
        for (const content::KindInfo& kind : content::kinds())
            QCOMPARE(packed.records(kind.kind).size(), game.records(kind.kind).size());
    }

    void pageForOneTroopHoldsOnlyWhatThatReaches()
    {
        if (!exchange::checkWebRuntime())
            QSKIP("This build makes no pages.");
        const exchange::Source source = sample("starter");
        const QByteArray page = textOfPage(source, {.troop = "wolf-pack"});
        QVERIFY(page.contains("\"wolf\""));
        for (const char* unreached : {"Ruin Warden", "ruin-warden", "eruption", "ruins-patrol"})
            QVERIFY2(!page.contains(unreached), unreached);
        QVERIFY(textOfPage(source, {}).contains("Ruin Warden"));
    }

    void whatIsLeftOutChangesNoBattle()
    {
        for (const char* name : {"emberfall", "mechanics", "starter"}) {
            const content::Content game = sample(name).content;
            for (const content::RecordPtr& troop : game.records(content::Kind::Troop)) {
                const auto played = [&troop](const content::Content& content) {
                    const battle::RulesetPtr rules = battle::compile(content, {.troop = troop->key}).value();
                    battle::Battle battle(rules, 5);
                    bots::playOut(battle, bots::Bot::Random);
                    return std::pair(battle.hash(), battle::rulesHash(*rules));
                };
                const content::Content page =
                    content::published(exchange::pageContent(game, {.troop = troop->key}).value());
                QVERIFY2(!schema::hasErrors(content::validate(page)), troop->key.c_str());
                QVERIFY2(played(page) == played(game), troop->key.c_str());
            }
        }
    }

    void pageForOneRouteHoldsItsTroopsAndNoOthers()
    {
        content::Content game = sample("emberfall").content;
        const std::string route = game.records(content::Kind::Route).front()->key;
        must(content::apply(game, inserting("enemies", -1, R"({"key": "sequel-boss"})")));
        must(content::apply(game,
                            inserting("troops", -1, R"({"key": "sequel", "members": [{"enemy": "sequel-boss"}]})")));
        const content::Content page = exchange::pageContent(game, {.route = route}).value();
        QVERIFY(page.find(content::Kind::Troop, "first-sparks"));
        QVERIFY(!page.find(content::Kind::Troop, "sequel") && !page.find(content::Kind::Enemy, "sequel-boss"));
        QVERIFY(!schema::hasErrors(content::validate(page)));
    }
};

const bool leaksRegistered = registerSuite<LeaksTest>();

} // namespace bw::testing

#include "leaks_test.moc"

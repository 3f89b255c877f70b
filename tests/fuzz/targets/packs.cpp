// An input that starts with "PK" is a pack. Any other is its content.json, which is zipped here under a manifest that
// matches, since no fuzzer would get past the checksum and the hash.

#include "engine/pack/manifest.h"
#include "engine/pack/pack.h"
#include "engine/pack/zip.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/named_file.h"
#include "tests/runner/scratch.h"

namespace bw::fuzz {
namespace {

std::string zippedAsAPack(std::string_view contentJson, bool compress)
{
    static const testing::Scratch scratch;
    const QString path = scratch.path(QStringLiteral("input.battlepack"));
    pack::ZipWriter zip(path.toStdString());
    zip.add(pack::manifestEntry, pack::manifestFor(contentJson), compress);
    zip.add(pack::contentEntry, contentJson, compress);
    zip.add("assets/one", "Not a picture", compress);
    require(zip.finish(), "The scratch folder can be written to.");
    return testing::bytesOf(path).toStdString();
}

Reach runPack(std::string_view input)
{
    const std::string zip = input.starts_with("PK") ? std::string(input) : zippedAsAPack(input, false);
    const auto pack = pack::readPackBytes(zip, pack::Reading::Everything);
    if (!pack)
        return refused(pack.error().message);
    pack->assetBytes("one");
    return exerciseRecords(pack->content);
}

std::vector<std::string> packSeeds()
{
    const std::string withAnAsset = R"({"assets": [{"key": "one", "hash": "one"}]})";
    std::vector<std::string> seeds{withAnAsset, zippedAsAPack(withAnAsset, false), zippedAsAPack(withAnAsset, true)};
    for (const char* sample : {"duel", "gauges", "charges"})
        seeds.push_back(schema::toJson(content::toValue(sampleProject(sample))));
    const schema::Value whole = content::toValue(smallProject());
    for (const schema::Value::Member& kind : whole.object())
        seeds.push_back(schema::toJson(schema::Value::Object{kind}));
    return seeds;
}

std::string reshapePack(std::string_view input, Mutator& mutator)
{
    static const schema::Value whole = content::toValue(smallProject());
    return changedJson(input, mutator, [&mutator](schema::Value& content) {
        if (content.object().empty() || mutator.oneIn(12)) {
            const schema::Value::Member& more = whole.object()[mutator.below(whole.object().size())];
            content.set(more.key, more.value);
        }
        auto& [key, records] = content.editObject()[mutator.below(content.object().size())];
        const auto kind = content::kindOfKey(key);
        if (!kind || records.list().empty() || mutator.oneIn(12))
            mutator.changeAnywhere(content);
        else
            mutator.change(content::info(*kind).type(), records.editList()[mutator.below(records.list().size())]);
    });
}

} // namespace

Target packsTarget()
{
    return {"packs", runPack, packSeeds, reshapePack};
}

} // namespace bw::fuzz

#include "app/exchange/rpgmaker/baseline.h"

#include "app/exchange/rpgmaker/maps.h"
#include "app/exchange/rpgmaker/origins.h"
#include "engine/content/records/settings.h"
#include "engine/schema/json.h"

#include <QByteArray>
#include <QtEndian>

namespace bw::exchange::rpgmaker {
namespace {

constexpr std::string_view baselineMark = "baseline:";
// Settings must fit in one file of the text form, and the unpacked text in memory.
constexpr qsizetype mostPackedBytes = 32 << 20;
constexpr quint32 mostUnpackedBytes = 512U << 20U;

Value valueOfMaps(const Maps& maps)
{
    List encounters;
    for (const auto& [troop, each] : maps.encounters)
        encounters.emplace_back(
            Object{{"troop", troop},
                   {"background", each.background ? List{each.background->first, each.background->second} : Value()},
                   {"music", each.music},
                   {"canEscape", each.canEscape},
                   {"canLose", each.canLose}});
    return Object{{"encounters", encounters},
                  {"setVariables", List(maps.setVariables.begin(), maps.setVariables.end())},
                  {"areComplete", maps.areComplete}};
}

Maps mapsFrom(const Value& value)
{
    Maps maps{.areComplete = value["areComplete"].flag()};
    for (const Value& each : value["encounters"].list()) {
        Encounter& encounter = maps.encounters[whole(each["troop"])];
        encounter = {std::nullopt, each["music"], each["canEscape"].flag(), each["canLose"].flag()};
        if (each["background"].isList())
            encounter.background = {at(each["background"], 0).text(), at(each["background"], 1).text()};
    }
    for (const Value& id : value["setVariables"].list())
        maps.setVariables.insert(whole(id));
    return maps;
}

} // namespace

void holdMaps(Game& game)
{
    game.maps = std::make_shared<const Maps>(readMaps(game));
}

std::string packedBaseline(const Baseline& baseline)
{
    std::string json = R"({"mz":)" + schema::toJson(baseline.game.mz) + R"(,"System":)";
    json += schema::toJson(baseline.game.system);
    for (std::size_t index = 0; index < tableCount; ++index)
        json += ",\"" + tableName(static_cast<Table>(index)) + "\":" + schema::toJson(baseline.game.tables[index]);
    json += R"(,"Maps":)" + schema::toJson(valueOfMaps(readMaps(baseline.game)));
    List behind;
    for (const auto& [record, places] : baseline.behind) {
        for (const std::string& place : places)
            behind.emplace_back(schema::dotted(record.path() / place));
    }
    json += R"(,"behind":)" + schema::toJson(behind);
    json += R"(,"records":)" + schema::toJson(content::toValue(baseline.records)) + '}';
    if (json.size() > mostUnpackedBytes)
        return {};
    const QByteArray packed = qCompress(QByteArray::fromRawData(json.data(), std::ssize(json))).toBase64();
    return packed.size() > mostPackedBytes ? std::string() : std::string(baselineMark) + packed.toStdString();
}

std::optional<Baseline> baselineOf(const content::Content& project, const Game& current)
{
    const std::string& text = content::settingsOf(project).origin;
    if (!text.starts_with(baselineMark))
        return std::nullopt;
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(text.substr(baselineMark.size())));
    // It starts with the size that it unpacks to.
    if (packed.size() <= 4 || qFromBigEndian<quint32>(packed.constData()) > mostUnpackedBytes)
        return std::nullopt;
    auto stored = schema::parseJson(qUncompress(packed).toStdString());
    if (!stored)
        return std::nullopt;
    auto records = content::contentFrom((*stored)["records"]);
    if (!records)
        return std::nullopt;
    Baseline baseline{current, std::move(*records)};
    baseline.game.mz = (*stored)["mz"].flag();
    baseline.game.maps = std::make_shared<const Maps>(mapsFrom((*stored)["Maps"]));
    baseline.game.system = (*stored)["System"];
    for (std::size_t index = 0; index < tableCount; ++index) {
        if (Value* table = stored->find(tableName(static_cast<Table>(index))))
            baseline.game.tables[index] = std::move(*table);
    }
    for (const Value& place : (*stored)["behind"].list()) {
        const schema::Path path = schema::parsePath(place.text());
        if (const std::optional<content::RecordId> record = content::recordOf(path); record && path.size() > 2)
            baseline.behind[*record].insert(schema::dotted({path.begin() + 2, path.end()}));
    }
    return baseline;
}

content::Content withBaseline(const Imported& imported, const Game& game)
{
    content::Content project = withOrigins(imported);
    content::Settings settings = content::settingsOf(project);
    settings.origin = packedBaseline({game, project});
    project.replace(content::Kind::Settings, 0, std::make_shared<const content::Settings>(std::move(settings)));
    return project;
}

} // namespace bw::exchange::rpgmaker

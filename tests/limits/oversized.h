#pragma once

// Inputs that exceed a limit, for each way of reading content. The tests check that they are refused, and a benchmark
// measures the cost.

#include "app/exchange/sheet/csv.h"
#include "app/exchange/text/dump.h"
#include "app/storage/project_file.h"
#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"
#include "engine/pack/pack.h"
#include "engine/pack/zip.h"
#include "engine/schema/digest.h"
#include "tests/app/rpgmaker/fixture.h"
#include "tests/app/support.h"

#include <QBuffer>
#include <QtEndian>

namespace bw::testing {

// The duel, with a field and a route.
inline exchange::Source limitsProject()
{
    exchange::Source source = sample("duel");
    must(content::apply(source.content, setting("troops.blob.has_field", true)));
    must(content::apply(source.content, setting("troops.blob.columns", 20)));
    must(content::apply(source.content, inserting("routes", 0, R"({"key": "lane", "tiles": ["SG"]})")));
    return source;
}

// A limit on one field of a record.
struct FieldLimit {
    const char* name;
    schema::Path path;
    int most;
    schema::Value (*valueOfSize)(int);
    const char* words; // Words that the error message must contain.

    schema::Value tooLarge() const { return valueOfSize(most + 1); }
    std::string typed() const { return tooLarge().isText() ? tooLarge().text() : schema::toJson(tooLarge()); }

    // A project that breaks the limit, built without going through any check.
    exchange::Source brokenProject() const
    {
        exchange::Source source = limitsProject();
        const content::KindInfo& kind = content::info(content::kindOfKey(path[0]).value());
        schema::Value record = kind.encode(*source.content.find(kind.kind, path[1]));
        record.set(path[2], tooLarge());
        source.content.replace(kind.kind, source.content.indexOf(kind.kind, path[1]), kind.decode(record));
        return source;
    }
};

inline std::vector<FieldLimit> fieldLimits()
{
    using schema::Value;
    const auto withTheHero = [](int battlers) {
        return Value(Value::List(battlers - 1, Value::Object{{"enemy", "blob"}}));
    };
    const auto nestedSteps = [](int depth) {
        Value steps = Value::List();
        for (; depth > 0; --depth)
            steps = Value::List{Value::Object{{"type", "repeat"}, {"times", "1"}, {"steps", steps}}};
        return steps;
    };
    const auto nestedFormula = [](int depth) { return Value(std::string(depth, '(') + '1' + std::string(depth, ')')); };
    const auto longFormula = [](int length) { return Value('1' + std::string(length - 3, ' ') + "+1"); };
    const auto wideRoute = [](int side) { return Value(Value::List{"SG" + std::string(side - 2, '.')}); };
    const auto tallRoute = [](int side) {
        Value::List rows(side, "..");
        rows.front() = "SG";
        return Value(rows);
    };
    const auto cells = [](int side) { return Value(side); };
    return {
        {"battlers", {"troops", "blob", "members"}, 64, withTheHero, "at most 64 battlers"},
        {"nested steps", {"skills", "attack", "steps"}, 64, nestedSteps, "Steps may be nested at most 64 deep"},
        {"nested formula", {"rules", "default", "speed"}, 64, nestedFormula, "formula may be nested at most 64 deep"},
        {"formula length", {"rules", "default", "speed"}, 10000, longFormula, "at most 10000 characters"},
        {"field width", {"troops", "blob", "columns"}, 256, cells, "The most is 256"},
        {"field height", {"troops", "blob", "rows"}, 256, cells, "The most is 256"},
        {"route width", {"routes", "lane", "tiles"}, 256, wideRoute, "at most 256 by 256"},
        {"route height", {"routes", "lane", "tiles"}, 256, tallRoute, "at most 256 by 256"}};
}

inline constexpr int tooManyRecords = 100001;
inline constexpr qint64 tooManyAssetBytes = (256LL << 20) + 1;
inline constexpr const char* recordsWords = "at most 100000 records of a kind";

inline QByteArray tooWideAnImage()
{
    QImage image(16385, 1, QImage::Format_Mono);
    image.fill(0);
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

inline exchange::Source projectWithTooWideAnImage()
{
    const std::string png = tooWideAnImage().toStdString();
    exchange::Source source = limitsProject();
    must(content::apply(source.content, setting("assets.slime.hash", schema::sha256(png))));
    source.assetBytes = [png, others = source.assetBytes](const std::string& hash) {
        return hash == schema::sha256(png) ? png : others(hash);
    };
    return source;
}

// Repeats the item too many times, replacing "#" in each copy with its number.
inline QByteArray tooManyOf(const QByteArray& item, char separator)
{
    QByteArray all;
    for (int count = 1; count <= tooManyRecords; ++count)
        all += QByteArray(item).replace('#', QByteArray::number(count)) + separator;
    return all.chopped(1);
}

inline QByteArray packWithTooManyRecords(const Scratch& scratch, int noteLength)
{
    const QByteArray record = R"({"key":"e#","note":")" + QByteArray(noteLength, 'a') + "\"}";
    const std::string json = R"({"enemies":[)" + tooManyOf(record, ',').toStdString() + "]}";
    pack::ZipWriter zip(scratch.path("a.battlepack").toStdString());
    zip.add(pack::manifestEntry, pack::manifestFor(json), true);
    zip.add(pack::contentEntry, json, true);
    zip.finish();
    return bytesOf(scratch.path("a.battlepack"));
}

// A pack whose directory states this size for each of its last entries.
inline QByteArray packClaiming(const Scratch& scratch, int entries, quint32 size)
{
    const exchange::Source source = limitsProject();
    must(pack::writePack(scratch.path("a.battlepack").toStdString(), source.content, source.assetBytes));
    QByteArray zip = bytesOf(scratch.path("a.battlepack"));
    for (qsizetype header = zip.size(); entries > 0; --entries) {
        header = zip.lastIndexOf("PK\x01\x02", header - 1);
        qToLittleEndian(size, zip.data() + header + 24);
    }
    return zip;
}

struct Oversized {
    QString name;
    const char* words;
    // Writes the input into the folder, and returns the arguments that make `battlewright` read it.
    std::function<QStringList(const Scratch&)> prepare;
    int status = 1; // Unusable art is only a warning, since the stage has placeholders.
};

// Writes a source in one of its three forms, and gives the arguments that check it.
inline QStringList checking(const QString& form, const exchange::Source& source, const Scratch& scratch)
{
    const QString path = scratch.path("source");
    if (form == "project file")
        must(storage::writeProject(path, source.content, source.assetBytes));
    else if (form == "text form")
        must(exchange::dumpTextForm(source.content, source.assetBytes, path));
    else
        must(pack::writePack(path.toStdString(), source.content, source.assetBytes));
    return {"check", path};
}

inline QStringList importingSheet(const std::string& kind, const QByteArray& sheet, const Scratch& scratch)
{
    return {"csv", "import", checking("project file", limitsProject(), scratch).back(), QString::fromStdString(kind),
            scratch.write("sheet.csv", sheet)};
}

inline void addFieldCases(std::vector<Oversized>& cases, const FieldLimit& limit)
{
    const QString name = QString::fromLatin1(limit.name) + ", ";
    for (const QString form : {"project file", "text form", "pack"}) {
        cases.push_back({name + form, limit.words,
                         [=](const Scratch& scratch) { return checking(form, limit.brokenProject(), scratch); }});
    }
    cases.push_back({name + "sheet", limit.words, [=](const Scratch& scratch) {
                         const std::string sheet = exchange::csvLine({"key", limit.path[2]}, ',')
                             + exchange::csvLine({limit.path[1], limit.typed()}, ',');
                         return importingSheet(limit.path[0], QByteArray::fromStdString(sheet), scratch);
                     }});
    cases.push_back({name + "--set", limit.words, [=](const Scratch& scratch) {
                         QStringList arguments{
                             "simulate", checking("pack", limitsProject(), scratch).back(), "--set",
                             QString::fromStdString(schema::dotted(limit.path) + '=' + limit.typed())};
                         return limit.path[0] == "routes" ? arguments << "--route=lane" : arguments;
                     }});
}

inline void addRecordCases(std::vector<Oversized>& cases, int noteLength)
{
    const QByteArray note(noteLength, 'a');
    const auto add = [&cases](const char* way, std::function<QStringList(const Scratch&)> prepare) {
        cases.push_back({QString("records, ") + way, recordsWords, std::move(prepare)});
    };
    add("project file", [=](const Scratch& scratch) {
        exchange::Source source = limitsProject();
        for (int count = 0; count < tooManyRecords; ++count) {
            const schema::Value::Object record{{"key", 'e' + std::to_string(count)}, {"note", note.toStdString()}};
            source.content.insert(content::Kind::Element, count, content::info(content::Kind::Element).decode(record));
        }
        return checking("project file", source, scratch);
    });
    add("text form", [](const Scratch& scratch) {
        QStringList arguments = checking("text form", limitsProject(), scratch);
        for (int count = 0; count < tooManyRecords; ++count)
            QFile(scratch.path(QString("source/enemies/e%1.json").arg(count))).open(QIODevice::WriteOnly);
        return arguments;
    });
    add("pack", [=](const Scratch& scratch) {
        packWithTooManyRecords(scratch, noteLength);
        return QStringList{"check", scratch.path("a.battlepack")};
    });
    add("sheet", [=](const Scratch& scratch) {
        return importingSheet("enemies", "Bestiary\nkey,note\n" + tooManyOf("e#," + note, '\n'), scratch);
    });
}

inline void addSizeCases(std::vector<Oversized>& cases)
{
    for (const QString form : {"project file", "text form", "pack"}) {
        cases.push_back({"image side, " + form, "the longest side may be 16384",
                         [=](const Scratch& scratch) { return checking(form, projectWithTooWideAnImage(), scratch); },
                         0});
    }
    cases.push_back({"one asset, text form", "limit of 256 MB", [](const Scratch& scratch) {
                         QStringList arguments = checking("text form", limitsProject(), scratch);
                         QFile::resize(scratch.path("source/assets/slime.svg"), tooManyAssetBytes);
                         return arguments;
                     }});
    cases.push_back({"one asset, pack", "limit of 256 MB", [](const Scratch& scratch) {
                         return QStringList{"check", scratch.write("b", packClaiming(scratch, 1, tooManyAssetBytes))};
                     }});
    cases.push_back({"unpacked pack", "limit of 4 GB", [](const Scratch& scratch) {
                         return QStringList{"check", scratch.write("b", packClaiming(scratch, 2, 1U << 31U))};
                     }});
    cases.push_back({"cells, sheet", "16384 in a row", [](const Scratch& scratch) {
                         return importingSheet("enemies", "key\nblob" + QByteArray(20 << 20, ','), scratch);
                     }});
    cases.push_back(
        {"nested JSON, text form", "line 2: The JSON is nested more than 300 deep", [](const Scratch& scratch) {
             scratch.write("source/battlewright.json", "{\n\"a\": " + QByteArray(1 << 20, '['));
             return QStringList{"check", scratch.path("source")};
         }});
}

inline void addRpgMakerCases(std::vector<Oversized>& cases, int noteLength)
{
    const auto add = [&cases](const char* name, const char* words, int status,
                              const std::function<void(GameFixture&)>& change) {
        const auto prepare = [=](const Scratch& scratch) {
            GameFixture game;
            change(game);
            QDir().rename(game.folder(), scratch.path("game"));
            return QStringList{"import", scratch.path("game"), "-o", scratch.path("game.battle")};
        };
        cases.push_back({QString(name) + ", RPG Maker", words, prepare, status});
    };
    add("records", recordsWords, 1, [=](GameFixture& game) {
        const QByteArray row = R"({"name":"Hat #","params":[],"note":")" + QByteArray(noteLength, 'a') + "\"}";
        game.scratch.write("game/www/data/Armors.json", "[null," + tooManyOf(row, ',') + ']');
    });
    add("formula length", "More than 10000 characters", 0, [](GameFixture& game) {
        game.change("Skills", 1, R"({"damage": {"type": 1, "formula": ")" + QByteArray("1;").repeated(5001) + "\"}}");
    });
    add("statements", "More than 100 statements", 0, [](GameFixture& game) {
        game.change("Skills", 1, R"({"damage": {"type": 1, "formula": ")" + QByteArray("1;").repeated(5000) + "\"}}");
    });
    add("image side", "the longest side may be 16384", 0, [](GameFixture& game) {
        game.change("Enemies", 1, R"({"battlerName": "Moth"})");
        game.scratch.write("game/www/img/sv_enemies/Moth.png", tooWideAnImage());
    });
    add("one asset", "limit of 256 MB", 0, [](GameFixture& game) {
        game.change("System", 0, R"({"battleBgm": {"name": "March"}})");
        QFile::resize(game.scratch.write("game/www/audio/bgm/March.ogg", {}), tooManyAssetBytes);
    });
}

// Where there are too many records, each has a note of this length.
inline std::vector<Oversized> oversizedInputs(int noteLength)
{
    std::vector<Oversized> cases;
    for (const FieldLimit& limit : fieldLimits())
        addFieldCases(cases, limit);
    addRecordCases(cases, noteLength);
    addSizeCases(cases);
    addRpgMakerCases(cases, noteLength);
    return cases;
}

} // namespace bw::testing

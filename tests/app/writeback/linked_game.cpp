#include "tests/app/writeback/linked_game.h"

#include "app/exchange/rpgmaker/baseline.h"
#include "engine/content/keys.h"
#include "engine/content/variants.h"
#include "engine/schema/walk.h"

#include <QDirIterator>

namespace bw::testing {

QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = bytesOf(path);
    }
    return files;
}

content::Content projectOf(const QString& folder)
{
    namespace rpgmaker = exchange::rpgmaker;
    return rpgmaker::withBaseline(must(rpgmaker::importGame(folder)), must(rpgmaker::readGame(folder)));
}

void applyAll(content::Content& content, const std::vector<content::Edit>& edits)
{
    for (const content::Edit& edit : content::withOverrides(content, edits))
        must(content::apply(content, edit));
}

QString linesOf(const std::vector<writeback::Note>& notes)
{
    std::string text;
    for (const writeback::Note& note : notes)
        text += schema::dotted(schema::joined(note.record.path(), note.path)) + ": " + note.text + '\n';
    return QString::fromStdString(text);
}

LinkedGame::LinkedGame(bool mz)
    : GameFixture(mz)
{
    change("Skills", 3, R"({"name": "Spark", "scope": 1, "hitType": 2, "repeats": 1, "successRate": 100, "mpCost": 5,
        "stypeId": 1, "note": "<Glow: 3>", "lantern": {"hue": "red"},
        "damage": {"type": 1, "elementId": 2, "variance": 20, "formula": "100 + a.mat*2 - b.mdf*2"},
        "effects": [{"code": 99, "dataId": 7, "value1": 0, "value2": 0},
                    {"code": 21, "dataId": 2, "value1": 0.5, "value2": 0}]})");
    change("Items", 1, R"({"consumable": true, "effects": [{"code": 11, "dataId": 0, "value1": 0, "value2": 50}]})");
    change("States", 2, R"({"autoRemovalTiming": 1, "minTurns": 2, "maxTurns": 4})");
    change("States", 3, R"({"name": "Dazed", "traits": [{"code": 21, "dataId": 6, "value": 0.5}]})");
    change("Classes", 1, R"({"learnings": [{"level": 2, "note": "Early", "skillId": 3}]})");
    change("Enemies", 1, R"({"exp": 7, "gold": 3, "note": "<Wings>",
        "traits": [{"code": 22, "dataId": 0, "value": 1}, {"code": 63, "dataId": 1, "value": 1},
                   {"code": 11, "dataId": 2, "value": 2}],
        "actions": [{"conditionParam1": 0, "conditionParam2": 0, "conditionType": 0, "rating": 5, "skillId": 1}],
        "dropItems": [{"dataId": 1, "denominator": 4, "kind": 1}, {"dataId": 1, "denominator": 1, "kind": 0},
                      {"dataId": 1, "denominator": 1, "kind": 0}]})");
    import();
}

void LinkedGame::set(std::string_view path, std::string_view json)
{
    applyAll(project, {setting(path, must(schema::parseJson(json)))});
}

void LinkedGame::add(std::string_view list, std::string_view json, int index)
{
    applyAll(project, {inserting(list, index, json)});
}

void LinkedGame::remove(std::string_view list, int index)
{
    applyAll(project, {content::Edit::remove(schema::parsePath(list), index)});
}

void LinkedGame::removeRecord(std::string_view path)
{
    const content::RecordId id = content::recordOf(schema::parsePath(path)).value_or(content::RecordId());
    remove(id.path().front(), project.indexOf(id.kind, id.key));
}

void LinkedGame::rename(std::string_view path, const std::string& key)
{
    const content::RecordId id = content::recordOf(schema::parsePath(path)).value_or(content::RecordId());
    applyAll(project, content::renameEdits(project, id, key));
}

std::string LinkedGame::stepOf(const std::string& record, std::string_view type) const
{
    const content::Located steps = must(content::locateInherited(project, schema::parsePath(record) / "steps"));
    std::string found;
    schema::walk(*steps.type, steps.value, [&](const schema::Path& path, const schema::ValueLocation& site) {
        if (found.empty() && (*site.value)["type"].text() == type)
            found = record + ".steps." + schema::dotted(path);
    });
    return found;
}

writeback::WriteBack LinkedGame::writeBack(const writeback::Options& options)
{
    writeback::WriteBack plan = must(writeback::planWriteBack(project, folder(), options));
    if (plan.clashes.empty() && plan.otherGame.empty()) {
        must(writeback::writeGame(plan));
        applyAll(project, plan.edits);
    }
    return plan;
}

writeback::BringIn LinkedGame::bringIn(const writeback::Options& options)
{
    writeback::BringIn plan = must(writeback::planBringIn(project, folder(), options));
    applyAll(project, plan.edits);
    return plan;
}

QString LinkedGame::inGame(std::string_view path) const
{
    const schema::Path parts = schema::parsePath(path);
    const QByteArray bytes = bytesOf(data() + u'/' + QString::fromStdString(parts.front()) + ".json");
    const schema::Value file = must(schema::parseJson(bytes.toStdString()));
    return QString::fromStdString(schema::toJson(writeback::valueIn(file, {parts.begin() + 1, parts.end()})));
}

QString LinkedGame::inProject(std::string_view path) const
{
    const auto found = content::locateInherited(project, schema::parsePath(path));
    return QString::fromStdString(schema::toJson(found ? found->value : schema::Value()));
}

void LinkedGame::forgetBaseline()
{
    std::vector<content::Edit> edits;
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : project.records(kind.kind))
            edits.push_back(content::Edit::set({std::string(kind.key), record->key, "origin"}, ""));
    }
    applyAll(project, edits);
}

} // namespace bw::testing

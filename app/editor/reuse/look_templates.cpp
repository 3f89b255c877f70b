#include "app/editor/reuse/look_templates.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/pixel_sizes.h"
#include "app/editor/core/text.h"
#include "app/exchange/text/text_form.h"
#include "engine/content/keys.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"

namespace bw::editor {
namespace {

using content::Kind;

exchange::Source standardLookOf(const content::Content& project)
{
    exchange::Source source;
    const auto add = [&source](Kind kind, schema::Value record, const std::string& key, const QString& name) {
        record.set("key", key);
        record.set("name", name.toStdString());
        std::ignore = source.content.add(kind, record);
    };
    schema::Value screen = standardScreenFor(project);
    screen.set("tall", "standard-tall");
    add(Kind::Skin, standardSkinFor(project), "standard", QObject::tr("Standard"));
    add(Kind::Screen, screen, "standard", QObject::tr("Standard"));
    add(Kind::Screen, standardScreenFor(project, true), "standard-tall", QObject::tr("Standard, tall"));
    add(Kind::Settings, schema::Value::Object{{"skin", "standard"}, {"screen", "standard"}}, "settings", {});
    return source;
}

// The skin and the screen that the settings name, and whatever those lead to.
std::vector<content::RecordId> recordsOfLook(const content::Content& source)
{
    const content::Settings& settings = content::settingsOf(source);
    std::vector<content::RecordId> records{{Kind::Skin, settings.skin.key}, {Kind::Screen, settings.screen.key}};
    for (std::size_t next = 0; next < records.size(); ++next) {
        for (const content::Reference& link : content::referencesFrom(source, records[next])) {
            if (std::ranges::find(records, link.target) == records.end())
                records.push_back(link.target);
        }
    }
    return records;
}

bool isAlreadyIn(const content::Content& project, const content::Content& source, const content::RecordId& record)
{
    const content::RecordPtr own = project.find(record.kind, record.key);
    const content::KindInfo& kind = content::info(record.kind);
    return record.kind == Kind::Asset && own && kind.encode(*own) == kind.encode(*source.find(record.kind, record.key));
}

} // namespace

const std::vector<LookTemplate>& lookTemplates()
{
    static const std::vector<LookTemplate> all{
        {"standard-look",
         QObject::tr("Standard look"),
         QObject::tr("A skin and two screens, as a new project has them"),
         {}},
        {"16-bit-look", QObject::tr("16-bit look"), QObject::tr("Pixel windows, a bitmap font and a cursor"),
         ":/projects/retro"},
        {"portraits-look", QObject::tr("Portraits look"), QObject::tr("A front view with large faces in gilt frames"),
         ":/looks/portraits"},
    };
    return all;
}

std::optional<std::pair<std::string, std::string>> adoptLook(Project& project, const LookTemplate& look)
{
    const content::Content& own = project.content();
    exchange::Source source = look.folder.isEmpty() ? standardLookOf(own) : exchange::readTextForm(look.folder).value();
    for (const content::RecordId& record : recordsOfLook(source.content)) {
        if (!own.find(record.kind, record.key) || isAlreadyIn(own, source.content, record))
            continue;
        for (const content::Edit& edit :
             content::renameEdits(source.content, record, content::freeKey(own, record.kind, record.key)))
            content::apply(source.content, edit).value();
    }

    std::vector<content::Edit> edits;
    for (const content::RecordId& id : recordsOfLook(source.content)) {
        if (isAlreadyIn(own, source.content, id))
            continue;
        const content::RecordPtr record = source.content.find(id.kind, id.key);
        schema::Value value = content::info(id.kind).encode(*record);
        value.set("name", unusedName(own, id.kind, record->title()));
        edits.push_back(content::Edit::insert({std::string(content::info(id.kind).key)}, -1, std::move(value)));
        if (id.kind != Kind::Asset)
            continue;
        const auto stored =
            project.document()->addBytes(*source.assetBytes(static_cast<const content::Asset&>(*record).hash));
        if (!stored) {
            emit project.alerted(QObject::tr("The look was not added"), translatedMessage(stored.error().message));
            return std::nullopt;
        }
    }
    const content::Settings& given = content::settingsOf(source.content);
    if (const auto* settings = own.first<content::Settings>()) {
        edits.push_back(content::Edit::set({"settings", settings->key, "skin"}, given.skin.key));
        edits.push_back(content::Edit::set({"settings", settings->key, "screen"}, given.screen.key));
        if (given.view == content::View::Front)
            edits.push_back(content::Edit::set({"settings", settings->key, "view"}, "front"));
    }
    if (!project.apply(QObject::tr("Add the %1").arg(look.label.toLower()), edits))
        return std::nullopt;
    return std::pair(given.skin.key, given.screen.key);
}

} // namespace bw::editor

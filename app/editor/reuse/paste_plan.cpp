#include "app/editor/reuse/paste_plan.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/text.h"
#include "engine/content/keys.h"
#include "engine/content/references.h"

#include <QObject>

#include <algorithm>

namespace bw::editor {
namespace {

using content::RecordId;

// The project's record that matches this copied record, or null.
content::RecordPtr counterpart(const content::Content& project, content::Kind kind, const content::Record& record)
{
    const auto isAlike = [&](const content::RecordPtr& other) {
        const std::string hash = assetHashOf(kind, record);
        return hash.empty() ? other->title() == record.title() : assetHashOf(kind, *other) == hash;
    };
    if (content::RecordPtr sameKey = project.find(kind, record.key);
        sameKey && (content::keyIsFormulaName(kind) || isAlike(sameKey)))
        return sameKey;
    const auto found = std::find_if(project.records(kind).begin(), project.records(kind).end(), isAlike);
    return found == project.records(kind).end() ? nullptr : *found;
}

// Chooses keys for the copied records, and rewrites their links to use them.
class Rekeying {
public:
    Rekeying(const CopiedContent& copied, content::Content project)
        : m_records(copied.records)
        , m_taken(std::move(project))
    {
    }

    void link(const RecordId& id, const std::string& key) { m_keys[id] = key; }

    // Keeps the record's own key if that is free.
    void add(const RecordId& id, const std::string& name)
    {
        const bool isFree = !m_taken.find(id.kind, id.key) && content::formulaNameClash(m_taken, id).empty();
        const bool keepsName = name == m_records.find(id.kind, id.key)->name;
        m_keys[id] = isFree && keepsName ? id.key : content::freeKey(m_taken, id.kind, name.empty() ? id.key : name);
        const content::KindInfo& kind = content::info(id.kind);
        schema::Value standIn = kind.type().defaults();
        standIn.set("key", m_keys[id]);
        m_taken.insert(id.kind, m_taken.records(id.kind).size(), kind.decode(standIn));
    }

    // Renames through temporary keys, since one record's new key may be another's old key.
    schema::Result<void> finish()
    {
        for (const auto& [id, key] : m_keys) {
            if (const RecordId holder{id.kind, key}; key != id.key && m_records.find(holder.kind, holder.key)) {
                std::string aside = key;
                while (m_records.find(id.kind, aside) || m_taken.find(id.kind, aside))
                    aside = "aside" + std::to_string(++m_asides);
                if (auto done = rename(holder, aside); !done)
                    return done;
            }
        }
        for (const auto& [id, key] : m_keys) {
            if (auto done = rename(id, key); !done)
                return done;
        }
        return {};
    }

    // The value at a path that is given with the original keys.
    schema::Result<schema::Value> valueAt(schema::Path path) const
    {
        path[1] = keyNow(content::recordOf(path).value());
        return content::locate(m_records, path).map([](content::Located place) { return std::move(place.value); });
    }

private:
    std::string keyNow(const RecordId& id) const
    {
        const auto moved = m_moved.find(id);
        return moved == m_moved.end() ? id.key : moved->second;
    }

    schema::Result<void> rename(const RecordId& id, const std::string& key)
    {
        const RecordId now{id.kind, keyNow(id)};
        // Two copied records may match the same record of the project.
        const bool merges = now.key != key && m_records.find(id.kind, key);
        std::vector<content::Edit> edits = content::renameEdits(m_records, now, key);
        if (merges)
            edits.pop_back();
        else
            m_moved[id] = key;
        for (const content::Edit& edit : edits) {
            if (const auto done = content::apply(m_records, edit); !done)
                return tl::unexpected(done.error());
        }
        return {};
    }

    content::Content m_records;
    content::Content m_taken; // The project, with a placeholder for each record that will be added.
    std::map<RecordId, std::string> m_keys;
    std::map<RecordId, std::string> m_moved;
    int m_asides = 0;
};

// "Flare", or "Flare copy" where there is a Flare.
std::string pastedName(const content::Content& project, content::Kind kind, const content::Record& record)
{
    if (unusedName(project, kind, record.title()) == record.title())
        return record.title();
    return unusedName(project, kind, QObject::tr("%1 copy").arg(toQt(record.title())).toStdString());
}

} // namespace

schema::Result<PastePlan> planPaste(const CopiedContent& copied, const content::Content& project)
{
    Rekeying keys(copied, project);
    const RecordId owner = content::recordOf(copied.path).value();
    const bool isRecord = copied.path.size() == 2;
    const std::string name = pastedName(project, owner.kind, *copied.records.find(owner.kind, owner.key));
    if (isRecord)
        keys.add(owner, name);

    std::vector<RecordId> missingAssets;
    linkedFrom(copied.records, copied.path, [&](const RecordId& id) {
        const content::RecordPtr record = copied.records.find(id.kind, id.key);
        const content::RecordPtr own = counterpart(project, id.kind, *record);
        if (own) {
            keys.link(id, own->key);
        } else {
            keys.add(id, record->name);
            missingAssets.push_back(id);
        }
        return own == nullptr;
    });
    auto value = keys.finish().and_then([&] { return keys.valueAt(copied.path); });
    if (!value)
        return tl::unexpected(value.error());

    // An imported record's number means nothing among another game's.
    PastePlan pastePlan{std::move(*value)};
    if (isRecord) {
        pastePlan.value.set("name", name);
        pastePlan.value.erase("number");
        pastePlan.value.erase(content::originKey);
    }
    for (const RecordId& id : missingAssets) {
        schema::Value record = keys.valueAt(id.path()).value();
        record.erase("number");
        record.erase(content::originKey);
        pastePlan.edits.push_back(content::Edit::insert({id.path()[0]}, -1, std::move(record)));
    }
    if (isRecord)
        missingAssets.push_back(owner);
    for (const RecordId& id : missingAssets) {
        if (std::string hash = assetHashOf(id.kind, *copied.records.find(id.kind, id.key));
            copied.assetBytes.contains(hash))
            pastePlan.hashes.push_back(std::move(hash));
    }
    return pastePlan;
}

} // namespace bw::editor

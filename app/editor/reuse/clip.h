#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/content/edit.h"

#include <QByteArray>

namespace bw::editor {

// A record, or one item of a list in it, with all that it leads to: enough to rebuild it in any project.
struct Clip {
    schema::Path path;
    content::Content records;
    std::map<std::string, std::string> assetBytes; // By hash.

    static Clip take(const content::Content& content, const content::AssetBytes& bytes, const schema::Path& path);
    QByteArray toBytes() const;
    static schema::Result<Clip> fromBytes(const QByteArray& bytes);
};

// A clip made ready for one project.
struct Graft {
    schema::Value value; // The record or the item, linking by that project's keys.
    std::vector<content::Edit> edits; // They add what it needs and the project lacks.
    std::vector<std::string> hashes; // Of the assets among those.
};

// A linked record counts as there already if one of its kind has its name; an asset, its bytes; a stat, a pool or a
// variable, its name in formulas. A record that is itself the clip always arrives as a new one.
schema::Result<Graft> graft(const Clip& clip, const content::Content& project);

} // namespace bw::editor

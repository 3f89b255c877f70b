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

// The existing records that the place leads to. `descend` says whether to follow one's own links too.
std::vector<content::RecordId> linkedFrom(const content::Content& content, const schema::Path& path,
                                          const std::function<bool(const content::RecordId&)>& descend);

// Of an asset's bytes; blank for any other record.
std::string assetHashOf(content::Kind kind, const content::Record& record);

} // namespace bw::editor

#pragma once

#include "app/exchange/text/folder_index.h"

namespace bw::exchange {

struct Dumped {
    std::size_t written = 0; // Files.
    std::size_t removed = 0;
};

// Makes the folder hold this content in the text form, wholly or not at all. Files that are already right, and files
// that are not ours, are not touched. A folder with JSON files of some other program is refused.
schema::Result<Dumped> dumpTextForm(const content::Content& content, const content::AssetBytes& assetBytes,
                                    const QString& folder);

// Adds what it takes to give a record this version, or with a null `record` to delete it. `old` is its file, or null.
void stageRecord(FolderChanges& changes, const content::RecordId& id, const content::RecordPtr& record, double position,
                 const RecordFile* old, const content::AssetBytes& assetBytes);

} // namespace bw::exchange

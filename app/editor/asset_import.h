#pragma once

#include "app/editor/new_records.h"
#include "app/editor/project.h"
#include "engine/content/looks.h"

namespace bw::editor {

// Asks for one of the designer's own files, of one medium or of either, and keeps its bytes in the project.
// `imported` gets an asset that describes them, with no key yet. A file that cannot be used is reported instead.
void importAsset(QObject* owner, Project& project, std::optional<content::Media> media,
                 const std::function<void(const content::Asset&)>& imported);

NewRecord assetRecord(const content::Content& content, const content::Asset& asset);

} // namespace bw::editor

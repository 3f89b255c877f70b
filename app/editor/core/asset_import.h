#pragma once

#include "app/editor/core/new_records.h"
#include "app/editor/core/project.h"
#include "engine/content/looks/looks.h"

namespace bw::editor {

// Where the last import was from.
QString importFolder();
// Nothing for a file that is not named as an image, a sound or a font.
std::optional<content::Media> mediaByEnding(const QString& path);
// Keeps the file's bytes in the project, if they are of the wanted medium or of any, and describes them with no key
// yet.
schema::Result<content::Asset> readAsset(document::Document& document, const QString& path,
                                         std::optional<content::Media> wanted);

// Asks for one of the designer's own files, of one medium or of any, and keeps its bytes in the project.
// `imported` gets an asset that describes them, with no key yet. A file that cannot be used is reported instead.
void importAsset(QObject* owner, Project& project, std::optional<content::Media> media,
                 const std::function<void(const content::Asset&)>& imported);

NewRecord assetRecord(const content::Content& content, const content::Asset& asset);

} // namespace bw::editor

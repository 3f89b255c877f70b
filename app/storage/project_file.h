#pragma once

// A project is one SQLite file. Every failure's message names the file and the cause.

#include "app/document/store.h"

#include <QString>

namespace bw::storage {

inline constexpr int applicationId = 0x42574C45; // "BWLE"
inline constexpr int projectVersion = 1;

// What a Document is made from. The file closes when the store is destroyed.
struct OpenProject {
    content::Content content;
    std::unique_ptr<document::Store> store;
};

// Writes nothing until the first edit, so a file that is missing, not ours, damaged or too new stays as it was.
schema::Result<OpenProject> openProject(const QString& path);

// Writes a whole project, or nothing. It replaces any file at `path`, so ask first.
schema::Result<void> writeProject(const QString& path, const content::Content& content,
                                  const content::AssetBytes& assetBytes);

// As `writeProject`, but it refuses to replace `openPath`, the file that the content is being edited in.
schema::Result<void> saveCopy(const QString& path, const content::Content& content,
                              const content::AssetBytes& assetBytes, const QString& openPath);

} // namespace bw::storage

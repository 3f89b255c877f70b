#pragma once

#include "engine/schema/problem.h"

#include <QDir>

#include <functional>

namespace bw::storage {

// "“path” " and then the rest of the sentence.
tl::unexpected<schema::Problem> fileFailure(const QString& path, const std::string& rest);

// A file of more than `mostMegabytes` is refused unread, and a pipe once that much has come.
schema::Result<std::string> readFile(const QString& path, int mostMegabytes);

// Fails if the file at a path may not be replaced. An empty function allows any file, for when the designer has agreed.
using ReplaceCheck = std::function<schema::Result<void>(const QString& path)>;
// A ReplaceCheck that refuses every file.
schema::Result<void> neverReplace(const QString& path);
// Allows an empty file, and one of the same kind as the output. `kind` is such as "a pack".
ReplaceCheck onlyReplace(std::string kind, std::function<bool(const QString& path)> isOfKind);
// Succeeds if no file is at `path`, and otherwise asks `mayReplace`.
schema::Result<void> checkTarget(const QString& path, const ReplaceCheck& mayReplace);

// Lets `write` make a draft beside `path`, then renames it, so that `path` is always the old file or the new one.
// It refuses a file that is read-only or open in an editor, and one that appears meanwhile, and lets only a project
// replace a project. A symbolic link stays, and what it leads to is written.
schema::Result<void> replaceFile(const QString& path,
                                 const std::function<schema::Result<void>(const QString& draftPath)>& write,
                                 const ReplaceCheck& mayReplace = {});
// Writes the bytes through `replaceFile`.
schema::Result<void> writeFile(const QString& path, std::string_view bytes, const ReplaceCheck& mayReplace = {});

bool holdsProject(const QString& path);
// Reads up to `count` bytes from the start of a file. Empty if it cannot be read.
QByteArray firstBytes(const QString& path, int count);

// "it is read-only" or "its folder is read-only", or else blank.
std::string whyReadOnly(const QString& path);
// "“path” could not be written: cause."
tl::unexpected<schema::Problem> writeFailure(const QString& path, const std::string& cause);
// "“path” was made by another program…"
tl::unexpected<schema::Problem> createdMeanwhileFailure(const QString& path);
// "“path” is open in another editor…"
tl::unexpected<schema::Problem> inUse(const QString& path);

// Also recognises the same file through links and other spellings of the path.
bool isSameFile(const QString& first, const QString& second);

// By name, and without those that begin with a dot, which Qt hides only on Linux and macOS.
QFileInfoList visibleEntries(const QDir& folder, QDir::Filters filters);
// Windows treats these names as devices, whatever their suffix.
bool isDeviceName(const QString& stem);

} // namespace bw::storage

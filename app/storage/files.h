#pragma once

#include "engine/schema/problem.h"

#include <QString>

#include <functional>

namespace bw::storage {

// "“path” " and then the rest of the sentence.
tl::unexpected<schema::Problem> fileFailure(const QString& path, const std::string& rest);

// A file of more than `mostMegabytes` is refused unread, and a pipe once that much has come.
schema::Result<std::string> readFile(const QString& path, int mostMegabytes);

// Lets `write` make a draft beside `path`, then renames it, so that `path` is always the old file or the new one.
// It refuses a file that is read-only or open in an editor, and lets only a project replace a project.
schema::Result<void> replaceFile(const QString& path,
                                 const std::function<schema::Result<void>(const QString& draftPath)>& write);
// As `replaceFile`.
schema::Result<void> writeFile(const QString& path, std::string_view bytes);

// "it is read-only" or "its folder is read-only", or else blank.
std::string whyReadOnly(const QString& path);
// "“path” could not be written: cause."
tl::unexpected<schema::Problem> unwritten(const QString& path, const std::string& cause);
// "“path” is open in another editor…"
tl::unexpected<schema::Problem> inUse(const QString& path);

// Also through links and other spellings of the path.
bool isSameFile(const QString& first, const QString& second);

} // namespace bw::storage

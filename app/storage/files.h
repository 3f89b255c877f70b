#pragma once

#include "engine/schema/problem.h"

#include <QString>

#include <functional>

namespace bw::storage {

// "“path” " and then the rest of the sentence.
tl::unexpected<schema::Problem> fileFailure(const QString& path, const std::string& rest);

// A file of more than `mostMegabytes` is refused unread.
schema::Result<std::string> readFile(const QString& path, int mostMegabytes);

// Lets `write` make a draft beside `path`, then renames it, so that `path` is always the old file or the new one.
schema::Result<void> replaceFile(const QString& path,
                                 const std::function<schema::Result<void>(const QString& draftPath)>& write);

// Also through links and other spellings of the path.
bool isSameFile(const QString& first, const QString& second);

} // namespace bw::storage

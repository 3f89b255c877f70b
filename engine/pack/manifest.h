#pragma once

// A pack's two JSON entries, apart from the zip, for hosts that unzip it themselves.

#include "engine/content/content.h"

namespace bw::pack {

inline constexpr int packVersion = 1;

// Every format starts with {"format": …, "version": …}. A failure is the rest of a sentence that names the file.
schema::Value formatHeader(std::string_view format, int version);
schema::Result<void> checkFormat(const schema::Value& header, std::string_view format, int newestVersion);

std::string manifestFor(std::string_view contentJson);
// Checks the format and its version, and gives the hash of the content.
schema::Result<std::string> readManifest(std::string_view manifestJson);
schema::Result<content::Content> readContent(std::string_view contentJson, std::string_view hash);

} // namespace bw::pack

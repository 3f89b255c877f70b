#pragma once

#include "engine/content/looks/looks.h"
#include "engine/schema/problem.h"

namespace bw::media {

// Fails, with the cause, if the stage could not use these bytes as that medium. From any thread.
schema::Result<void> checkReadable(content::Media media, std::string_view bytes);

// Why the stage could not use them, or would leave part of them out. Blank if all is well.
std::string warningAbout(content::Media media, std::string_view bytes);

} // namespace bw::media

#pragma once

#include "engine/content/looks.h"
#include "engine/schema/problem.h"

namespace bw::media {

// Fails, with the cause, if the stage could not use these bytes as that medium.
schema::Result<void> checkReadable(content::Media media, std::string_view bytes);

} // namespace bw::media

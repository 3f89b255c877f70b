#include "app/media/readable.h"

#include "app/media/fonts.h"
#include "app/media/images.h"
#include "app/media/sounds.h"

namespace bw::media {

schema::Result<void> checkReadable(content::Media media, std::string_view bytes)
{
    const auto discard = [](const auto&) {};
    if (media == content::Media::Sound)
        return SoundReader::open(std::string(bytes)).map(discard);
    if (media == content::Media::Font)
        return loadFont(bytes).map(discard);
    return decodeImage(bytes).map(discard);
}

} // namespace bw::media

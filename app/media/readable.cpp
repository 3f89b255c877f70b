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
    // A drawing that has been parsed can always be drawn, but damaged pixels show only as they are decoded.
    return isSvg(bytes) ? imageSize(bytes).map(discard) : decodeImage(bytes).map(discard);
}

} // namespace bw::media

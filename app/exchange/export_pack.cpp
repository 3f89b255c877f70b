#include "app/exchange/export_pack.h"

#include "app/exchange/check.h"
#include "app/media/images.h"
#include "app/storage/files.h"
#include "engine/pack/pack.h"
#include "engine/schema/digest.h"

#include <QBuffer>
#include <QFileInfo>

#include <algorithm>
#include <map>

namespace bw::exchange {
namespace {

// Sharp on a high-density screen, or in a window of twice the stage's size.
constexpr int drawingDensity = 2;

// The content as a pack holds it: drawings are PNG, so that no host needs SVG, and unusable art has no hash.
class PackedContent {
public:
    explicit PackedContent(Source source)
        : m_source(std::move(source))
    {
        const std::vector<content::RecordPtr> assets = m_source.content.records(content::Kind::Asset);
        for (std::size_t index = 0; index < assets.size(); ++index) {
            auto asset = std::make_shared<content::Asset>(static_cast<const content::Asset&>(*assets[index]));
            if (!asset->hash.empty() && !prepare(*asset))
                asset->hash.clear();
            m_source.content.replace(content::Kind::Asset, index, std::move(asset));
        }
    }

    schema::Result<void> write(const QString& path) const
    {
        return pack::writePack(QFile::encodeName(path).toStdString(), m_source.content, [this](const auto& hash) {
            const auto drawn = m_drawn.find(hash);
            return drawn != m_drawn.end() ? std::optional(drawn->second) : m_source.assetBytes(hash);
        });
    }

private:
    bool prepare(content::Asset& asset)
    {
        const std::optional<std::string> bytes = m_source.assetBytes(asset.hash);
        if (!bytes || asset.media != content::Media::Image)
            return bytes.has_value();
        const auto size = media::imageSize(*bytes);
        if (!size || !media::isSvg(*bytes))
            return size.has_value();

        const bool fits = std::max(size->width(), size->height()) * drawingDensity <= media::longestImageSide;
        const int density = fits ? drawingDensity : 1;
        const auto image = media::decodeImage(*bytes, *size * density);
        QBuffer png;
        if (!image || !withFixedResolution(*image).save(&png, "png"))
            return false;
        std::string drawn = png.data().toStdString();
        asset.hash = schema::sha256(drawn);
        asset.density *= density;
        asset.file = QFileInfo(QString::fromStdString(asset.file)).completeBaseName().toStdString() + ".png";
        m_drawn[asset.hash] = std::move(drawn);
        return true;
    }

    // A new image takes the screen's resolution, which would make the bytes depend on where they were exported.
    static QImage withFixedResolution(QImage image)
    {
        constexpr int dotsPerMeter = 3780;
        image.setDotsPerMeterX(dotsPerMeter);
        image.setDotsPerMeterY(dotsPerMeter);
        return image;
    }

    Source m_source;
    std::map<std::string, std::string> m_drawn;
};

} // namespace

tl::expected<schema::Problems, schema::Problems> exportPack(const content::Content& content,
                                                            const content::AssetBytes& assetBytes,
                                                            const QString& packPath, const QString& sourcePath)
{
    const auto refusal = [](const schema::Problem& problem) { return tl::unexpected(schema::Problems{problem}); };
    if (storage::isSameFile(packPath, sourcePath))
        return refusal(
            storage::fileFailure(packPath, "is the file being exported. Give the pack another name.").value());

    const Source source{content, assetBytes};
    schema::Problems problems = check(source);
    if (schema::hasErrors(problems)) {
        std::erase_if(problems, [](const auto& problem) { return problem.severity != schema::Severity::Error; });
        return tl::unexpected(std::move(problems));
    }
    const auto written =
        storage::replaceFile(packPath, [&](const QString& draft) { return PackedContent(source).write(draft); });
    if (!written)
        return refusal(written.error());
    return problems;
}

} // namespace bw::exchange

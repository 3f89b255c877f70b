#include "app/editor/core/asset_import.h"

#include "app/editor/core/asset_sources.h"
#include "app/editor/core/file_chooser.h"
#include "app/editor/core/text.h"
#include "app/media/images.h"
#include "app/media/metadata.h"
#include "app/media/readable.h"

#include <QDir>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QSettings>

namespace bw::editor {
namespace {

constexpr auto importFolderSetting = "files/importFolder";

// In the order of content::Media.
constexpr std::array mediaPatterns{"*.png *.jpg *.jpeg *.webp *.svg", "*.wav *.ogg", "*.ttf *.otf"};

FileRequest importRequest(std::optional<content::Media> media)
{
    const auto& [images, sounds, fonts] = mediaPatterns;
    if (!media)
        return {Project::tr("Import a file"),
                Project::tr("Images, sounds and fonts (%1 %2 %3)").arg(images, sounds, fonts), importFolder()};
    if (*media == content::Media::Sound)
        return {Project::tr("Import a sound"), Project::tr("Sounds (%1)").arg(sounds), importFolder()};
    if (*media == content::Media::Font)
        return {Project::tr("Import a font"), Project::tr("Fonts (%1)").arg(fonts), importFolder()};
    return {Project::tr("Import an image"), Project::tr("Images (%1)").arg(images), importFolder()};
}

} // namespace

QString importFolder()
{
    return QSettings().value(importFolderSetting, QDir::homePath()).toString();
}

std::optional<content::Media> mediaByEnding(const QString& path)
{
    const QString pattern = "*." + QFileInfo(path).suffix().toLower();
    for (std::size_t media = 0; media < mediaPatterns.size(); ++media) {
        if (QString(mediaPatterns[media]).split(u' ').contains(pattern))
            return static_cast<content::Media>(media);
    }
    return std::nullopt;
}

schema::Result<content::Asset> readAsset(document::Document& document, const QString& path,
                                         std::optional<content::Media> wanted)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return schema::failure(file.errorString().toStdString());
    if (file.size() > media::maxAssetBytes) {
        const QString limit = Project::tr("A file may be at most %1 MB.").arg(media::maxAssetBytes >> 20);
        return schema::failure(limit.toStdString());
    }
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return schema::failure(file.errorString().toStdString());
    const std::string_view view(bytes.constData(), bytes.size());

    const QMimeType mime = QMimeDatabase().mimeTypeForData(bytes);
    const bool isSound = mime.inherits("audio/x-wav") || mime.inherits("audio/ogg");
    content::Asset asset;
    const bool isFont = mime.inherits("font/ttf") || mime.inherits("font/otf");
    asset.media = wanted.value_or(isSound      ? content::Media::Sound
                                      : isFont ? content::Media::Font
                                               : mediaByEnding(path).value_or(content::Media::Image));
    if (const auto readable = media::checkReadable(asset.media, view); !readable)
        return tl::unexpected(readable.error());

    const media::LoopPoints loop = media::loopPointsOf(view);
    asset.loopStart = loop.start;
    asset.loopEnd = loop.end;

    // macOS decomposes accented letters, and a key cannot contain combining marks.
    const QFileInfo named(path.normalized(QString::NormalizationForm_C));
    asset.name = named.completeBaseName().toStdString();
    asset.file = named.fileName().toStdString();
    return document.addBytes(view).map([&](std::string hash) {
        asset.hash = std::move(hash);
        return asset;
    });
}

void importAsset(QObject* owner, Project& project, std::optional<content::Media> media,
                 const std::function<void(const content::Asset&)>& imported)
{
    project.commitTyping();
    chooseFile(owner, importRequest(media), [&project, media, imported](const QString& path) {
        const QFileInfo file(path);
        QSettings().setValue(importFolderSetting, file.absolutePath());
        const auto asset = readAsset(*project.document(), path, media);
        if (!asset)
            return emit project.alerted(Project::tr("%1 could not be imported").arg(file.fileName()),
                                        translatedMessage(asset.error().message));
        AssetSources(project.path()).remember(path, asset->hash);
        imported(*asset);
    });
}

NewRecord assetRecord(const content::Content& content, const content::Asset& asset)
{
    return namedRecord(content, content::Kind::Asset, content::info(content::Kind::Asset).encode(asset), asset.name);
}

} // namespace bw::editor

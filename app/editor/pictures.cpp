#include "app/editor/pictures.h"

#include "app/editor/text.h"
#include "app/media/images.h"
#include "app/view/backdrop.h"
#include "engine/content/hero.h"
#include "engine/content/looks.h"
#include "engine/content/troop.h"
#include "engine/schema/json.h"

namespace bw::editor {
namespace {

QString assetUrl(const content::Content& content, const std::string& key)
{
    const auto* asset = content.find<content::Asset>(key);
    if (!asset || asset->media != content::Media::Image || asset->hash.empty())
        return {};
    return QStringLiteral("image://picture/%1/%2").arg(asset->pixelArt ? "pixels" : "smooth", toQt(asset->hash));
}

QString backgroundUrl(const content::Content& content, const content::Background& background)
{
    QString recipe = toQt(schema::toJson(content::info(content::Kind::Background).encode(background)));
    for (const content::Layer& layer : background.layers) {
        if (const auto* image = std::get_if<content::ImageLayer>(&layer))
            recipe += assetUrl(content, image->image.key);
    }
    return QStringLiteral("image://picture/background/%1/%2")
        .arg(QString::fromLatin1(QByteArray::fromStdString(background.key).toHex()))
        .arg(qHash(recipe));
}

} // namespace

QString pictureUrl(const content::Content& content, const content::RecordId& id)
{
    const content::RecordPtr record = content::resolved(content, id);
    if (!record)
        return {};
    switch (id.kind) {
    case content::Kind::Asset:
        return assetUrl(content, id.key);
    case content::Kind::Hero:
    case content::Kind::Enemy:
        return assetUrl(content, static_cast<const content::Fighter&>(*record).sprite.key);
    case content::Kind::Background:
        return backgroundUrl(content, static_cast<const content::Background&>(*record));
    default:
        return {};
    }
}

QString thumbnailUrl(const content::Content& content, const content::RecordId& id)
{
    const content::RecordPtr record = content::resolved(content, id);
    if (!record)
        return {};
    if (id.kind == content::Kind::Troop) {
        const auto& members = static_cast<const content::Troop&>(*record).members;
        return members.empty() ? QString() : thumbnailUrl(content, {content::Kind::Enemy, members[0].enemy.key});
    }
    if (id.kind == content::Kind::Party) {
        const auto& members = static_cast<const content::Party&>(*record).members;
        return members.empty() ? QString() : thumbnailUrl(content, {content::Kind::Hero, members[0].hero.key});
    }
    if (id.kind == content::Kind::Hero || id.kind == content::Kind::Enemy) {
        if (QString face = assetUrl(content, static_cast<const content::Fighter&>(*record).face.key); !face.isEmpty())
            return face;
    }
    return pictureUrl(content, id);
}

PictureProvider::PictureProvider(const Project& project)
    : QQuickImageProvider(Image)
    , m_project(project)
{
}

QImage PictureProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    const QStringList parts = id.split(u'/');
    const QSize box = requestedSize.expandedTo({1, 1});
    QImage image;
    if (parts[0] == u"background") {
        const std::string key = QByteArray::fromHex(parts.value(1).toLatin1()).toStdString();
        image = view::backgroundImage(m_project.content(), m_project.document()->assetBytes(), key, box);
    } else {
        image = assetImage(parts.value(1).toStdString(), parts[0] == u"pixels", box);
    }
    if (image.isNull()) {
        // Bytes that cannot be read still take up their place, as a plain grey block.
        image = QImage(box, QImage::Format_ARGB32_Premultiplied);
        image.fill(QColor(128, 128, 128, 96));
    }
    *size = image.size();
    return image;
}

QImage PictureProvider::assetImage(const std::string& hash, bool pixelArt, QSize box) const
{
    const std::string bytes = m_project.document()->assetBytes()(hash).value_or("");
    const auto fitted = media::imageSize(bytes).and_then([&](QSize own) {
        return media::decodeImage(bytes, own.scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1}), pixelArt);
    });
    return fitted.value_or(QImage());
}

} // namespace bw::editor

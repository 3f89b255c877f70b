#include "app/editor/core/pictures.h"

#include "app/editor/core/generated_thumbnails.h"
#include "app/editor/core/text.h"
#include "app/media/images.h"
#include "app/view/backdrop.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/hazard.h"
#include "engine/content/records/hero.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/skill.h"
#include "engine/content/records/state.h"
#include "engine/content/records/troop.h"
#include "engine/content/rich_text.h"
#include "engine/schema/json.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/scene/animation.h"

namespace bw::editor {
namespace {

QString assetUrl(const content::Content& content, const std::string& key)
{
    const auto* asset = content.find<content::Asset>(key);
    if (!asset || asset->media != content::Media::Image || asset->hash.empty())
        return {};
    return QStringLiteral("image://picture/%1/%2").arg(asset->pixelArt ? "pixels" : "smooth", toQt(asset->hash));
}

// For a sprite sheet, this is the cell of the battler's standing pose.
QString figureUrl(const content::Content& content, const std::string& key)
{
    QString whole = assetUrl(content, key);
    const auto* asset = content.find<content::Asset>(key);
    if (whole.isEmpty() || asset->columns * asset->rows <= 1)
        return whole;
    stage::Art art{{.columns = asset->columns, .rows = asset->rows}, {}, asset->clips};
    art.startPose(content::Stance::Idle, 0);
    return whole + QStringLiteral("/%1/%2/%3").arg(asset->columns).arg(asset->rows).arg(art.image.cell);
}

QString hexOf(const std::string& text)
{
    return QString::fromLatin1(QByteArray::fromStdString(text).toHex());
}

std::string fromHex(const QString& digits)
{
    return QByteArray::fromHex(digits.toLatin1()).toStdString();
}

QString badgeUrl(const content::Record& record, const content::Color& color)
{
    const QList<uint> letters = toQt(record.title()).toUpper().toUcs4();
    const char32_t initial = letters.value(0, U' ');
    return QStringLiteral("image://picture/badge/%1/%2")
        .arg(hexOf(color.hex.substr(0, 7)), hexOf(QString::fromUcs4(&initial, 1).toStdString()));
}

QString animationUrl(const content::Content& content, const std::string& key)
{
    const auto animation = stage::animationOf(content, key);
    if (!animation || !isSeen(*animation))
        return {};
    QString recipe = toQt(schema::toJson(content::info(content::Kind::Animation).encode(*animation)));
    for (const content::Effect& effect : animation->effects) {
        if (const auto* image = std::get_if<content::ImageEffect>(&effect))
            recipe += figureUrl(content, image->image.key);
        else if (const auto* cels = std::get_if<content::CelsEffect>(&effect))
            recipe += figureUrl(content, cels->image.key) + figureUrl(content, cels->secondImage.key);
    }
    return QStringLiteral("image://picture/animation/%1/%2").arg(hexOf(key)).arg(qHash(recipe));
}

QString usableUrl(const content::Content& content, const content::Usable& usable)
{
    for (const content::Step& step : usable.steps) {
        if (const auto* played = std::get_if<content::AnimationStep>(&step.held()))
            return animationUrl(content, played->animation.key);
    }
    return {};
}

QString backgroundUrl(const content::Content& content, const content::Background& background)
{
    QString recipe = toQt(schema::toJson(content::info(content::Kind::Background).encode(background)));
    for (const content::Layer& layer : background.layers) {
        if (const auto* image = std::get_if<content::ImageLayer>(&layer))
            recipe += assetUrl(content, image->image.key);
    }
    return QStringLiteral("image://picture/background/%1/%2").arg(hexOf(background.key)).arg(qHash(recipe));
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
        return figureUrl(content, static_cast<const content::Fighter&>(*record).sprite.key);
    case content::Kind::Background:
        return backgroundUrl(content, static_cast<const content::Background&>(*record));
    default:
        return {};
    }
}

QString iconUrl(const content::Content& content, const content::Icon& icon)
{
    const QString whole = assetUrl(content, icon.image.key);
    const auto* sheet = content.find<content::Asset>(icon.image.key);
    if (whole.isEmpty())
        return {};
    const int cell = std::max(0, std::min(icon.cell, sheet->columns * sheet->rows) - 1);
    return whole + QStringLiteral("/%1/%2/%3").arg(sheet->columns).arg(sheet->rows).arg(cell);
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
        if (QString face = figureUrl(content, static_cast<const content::Fighter&>(*record).face.key); !face.isEmpty())
            return face;
    }
    if (const auto icon = id.kind == content::Kind::Asset ? std::nullopt : content::iconOf(content, id);
        icon && icon->image)
        return iconUrl(content, *icon);
    switch (id.kind) {
    case content::Kind::Asset:
        return figureUrl(content, id.key);
    case content::Kind::Animation:
        return animationUrl(content, id.key);
    case content::Kind::Skill:
    case content::Kind::Item:
        return usableUrl(content, static_cast<const content::Usable&>(*record));
    case content::Kind::State:
        return badgeUrl(*record, static_cast<const content::State&>(*record).color);
    case content::Kind::Hazard:
        return badgeUrl(*record, static_cast<const content::Hazard&>(*record).color);
    case content::Kind::Pool:
        return badgeUrl(*record, static_cast<const content::Pool&>(*record).color);
    default:
        return pictureUrl(content, id);
    }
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
        image = view::backgroundImage(m_project.content(), m_project.document()->assetBytes(), fromHex(parts.value(1)),
                                      box);
    } else if (parts[0] == u"badge") {
        image = badgeThumbnail(QColor(toQt(fromHex(parts.value(1)))), toQt(fromHex(parts.value(2))), box);
    } else if (parts[0] == u"animation") {
        if (const auto animation = stage::animationOf(m_project.content(), fromHex(parts.value(1))))
            image = animationThumbnail(m_project.content(), m_project.document()->assetBytes(), *animation, box);
    } else {
        const int columns = std::max(1, parts.value(2).toInt());
        const int rows = std::max(1, parts.value(3).toInt());
        const int cell = parts.value(4).toInt();
        image = assetImage(parts.value(1).toStdString(), parts[0] == u"pixels",
                           {box.width() * columns, box.height() * rows});
        const QSize one(image.width() / columns, image.height() / rows);
        image = image.copy({QPoint(cell % columns * one.width(), cell / columns * one.height()), one});
    }
    if (image.isNull()) {
        // An unreadable image is drawn as a plain grey placeholder.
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

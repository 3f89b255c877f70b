#include "app/editor/core/generated_thumbnails.h"

#include "app/view/painting.h"
#include "engine/content/looks/looks.h"
#include "engine/stage/draw/effects.h"

#include <QPainter>

#include <algorithm>

namespace bw::editor {
namespace {

QImage emblemTile(QColor color, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(image.rect(), 24, 24, Qt::RelativeSize);
    painter.end();
    return image;
}

} // namespace

QImage badgeThumbnail(QColor color, const QString& letter, QSize size)
{
    color.setAlpha(255);
    QImage image = emblemTile(color, size);
    QPainter painter(&image);
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(std::max(1, size.height() * 9 / 20));
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(qGray(color.rgb()) > 120 ? QColor(0, 0, 0, 200) : QColor(Qt::white));
    painter.drawText(image.rect(), Qt::AlignCenter, letter);
    painter.end();
    return image;
}

bool isSeen(const content::Animation& animation)
{
    return std::any_of(animation.effects.begin(), animation.effects.end(), [](const content::Effect& effect) {
        return std::holds_alternative<content::ParticlesEffect>(effect)
            || std::holds_alternative<content::ImageEffect>(effect)
            || std::holds_alternative<content::CelsEffect>(effect);
    });
}

QImage animationThumbnail(const content::Content& content, const content::AssetBytes& bytes,
                          const content::Animation& animation, QSize size)
{
    constexpr content::Timed together{0, 100};
    constexpr double height = 45; // The effect's peak, as a point within those frames.
    constexpr double shownSide = 190; // The side of the square of the stage that is drawn, around a battler.

    content::Animation still;
    for (content::Effect effect : animation.effects) {
        if (auto* particles = std::get_if<content::ParticlesEffect>(&effect)) {
            static_cast<content::Timed&>(*particles) = together;
            if (particles->motion == content::Motion::Fall)
                particles->start = -22; // These particles begin above the visible area, so they are started early.
            // Uses fewer and larger particles, which would otherwise blur together in a thumbnail.
            particles->count = std::min(particles->count, 18);
            particles->size = std::clamp(particles->size * 2, 10.0, 22.0);
        } else if (auto* sheet = std::get_if<content::ImageEffect>(&effect)) {
            static_cast<content::Timed&>(*sheet) = together;
        } else if (auto* cels = std::get_if<content::CelsEffect>(&effect)) {
            static_cast<content::Timed&>(*cels) = together;
            cels->anchor = content::Anchor::Middle;
        } else {
            continue;
        }
        still.effects.push_back(std::move(effect));
    }

    view::ImageCache images;
    images.setSource(bytes);
    const stage::Host host = view::hostFor(images);
    stage::Canvas canvas(content, host);
    const stage::Rect whole = canvas.bounds();
    stage::drawAnimation(canvas, still, stage::Rect::around(whole.centre(), {110, 110}), height);

    const QSizeF area = QSizeF(whole.width, whole.height) * (size.height() / shownSide);
    const stage::Rgba night = stage::colors::ink;
    QImage image = emblemTile(QColor(night.red, night.green, night.blue), size);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.translate(qRound((size.width() - area.width()) / 2), qRound((size.height() - area.height()) / 2));
    view::Painting(canvas.finish(), images, area, 1).paint(painter);
    painter.end();
    return image;
}

} // namespace bw::editor

// The stage and the figures of a formation, as the battle will draw them.

#include "app/editor/core/pictures.h"
#include "app/editor/form/form.h"
#include "app/editor/form/formation_node.h"
#include "app/media/images.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/stage/draw/sprite.h"
#include "engine/stage/scene/look.h"

#include <algorithm>

namespace bw::editor {

double FormationNode::aspect() const
{
    const content::Settings& settings = content::settingsOf(form().content());
    return std::clamp(static_cast<double>(settings.stageWidth) / std::max(1, settings.stageHeight), 0.25, 4.0);
}

QString FormationNode::background() const
{
    return pictureUrl(form().content(), {content::Kind::Background, parentNode()->value()["background"].text()});
}

bool FormationNode::seenFromTheFront() const
{
    return content::settingsOf(form().content()).view == content::View::Front && !hasField();
}

QVariantList FormationNode::zones() const
{
    const auto troop = content::resolved<content::Troop>(form().content(), form().record().key);
    const stage::Look look = stage::lookOf(form().content(), troop.get());
    const auto zone = [&look](const QString& label, const stage::Rect& rect) {
        return QVariantMap{{"label", label},
                           {"area",
                            QRectF(rect.x / look.size.width * 100, rect.y / look.size.height * 100,
                                   rect.width / look.size.width * 100, rect.height / look.size.height * 100)}};
    };
    QVariantList all;
    for (const content::Widget& widget : look.screen->widgets) {
        const auto* party = std::get_if<content::PartyWidget>(&widget);
        QString label;
        if (const auto* menu = std::get_if<content::MenuWidget>(&widget); menu && !menu->besideHero)
            label = tr("Menu");
        else if (party && party->arrangement < content::Arrangement::OverHeads)
            label = seenFromTheFront() ? tr("Heroes") : tr("Gauges");
        else if (std::holds_alternative<content::TurnBarWidget>(widget))
            label = tr("Turns");
        if (const QVariantMap one = zone(label, look.hud.toList(look.rectOf(content::placementOf(widget))));
            !label.isEmpty() && !all.contains(one))
            all << one;
    }
    if (!seenFromTheFront() && !hasField()) {
        constexpr stage::Size line{290, 165}; // Roughly the area that three heroes take up.
        all << zone(tr("Heroes"),
                    {look.arena.right() - line.width, look.arena.bottom() - line.height - 8, line.width, line.height});
    }
    return all;
}

QVariantMap FormationNode::figure(const schema::Value& member)
{
    const content::Content& content = form().content();
    const content::RecordId id{content::Kind::Enemy, member["enemy"].text()};
    const auto enemy = std::static_pointer_cast<const content::Enemy>(content::resolved(content, id));
    const auto* sprite = enemy ? content.find<content::Asset>(enemy->sprite.key) : nullptr;
    const content::Settings& settings = content::settingsOf(content);
    const stage::Size whole{std::max<double>(1, settings.stageWidth), std::max<double>(1, settings.stageHeight)};

    std::optional<stage::Size> art;
    if (const QSizeF pixels = sprite ? imageSize(sprite->hash) : QSize(); !pixels.isEmpty())
        art = stage::Size{pixels.width() / std::max(1, sprite->columns), pixels.height() / std::max(1, sprite->rows)}
            * (1.0 / std::max(1, sprite->density));
    const stage::Size size = stage::drawnSize(art, enemy ? enemy->scale : 100, whole, settings);
    return {{"title", enemy ? toQt(enemy->title()) : tr("Missing enemy")},
            {"picture", pictureUrl(content, id)},
            {"x", member["x"].number()},
            {"y", member["y"].number()},
            {"width", size.width / whole.width * 100},
            {"height", size.height / whole.height * 100},
            {"mirrored", member["flipped"].flag() != (enemy && enemy->mirrored)},
            {"hidden", member["hidden"].flag()}};
}

QSize FormationNode::imageSize(const std::string& hash)
{
    if (!m_imageSizes.contains(toQt(hash))) {
        const std::string bytes = form().project().document()->assetBytes()(hash).value_or("");
        m_imageSizes[toQt(hash)] = media::imageSize(bytes).value_or(QSize());
    }
    return m_imageSizes[toQt(hash)];
}

} // namespace bw::editor

#include "app/editor/form/formation_node.h"

#include "app/editor/form/form.h"
#include "app/editor/pictures.h"
#include "app/editor/record_detail.h"
#include "app/media/images.h"
#include "engine/content/enemy.h"
#include "engine/content/settings.h"
#include "engine/content/troop.h"
#include "engine/stage/draw/sprite.h"

#include <algorithm>
#include <cmath>

namespace bw::editor {
namespace {

double onStage(double percent)
{
    return std::round(std::clamp(percent, 0.0, 100.0) * 10) / 10;
}

} // namespace

bool FormationNode::suits(const NodePlace& place)
{
    return place.form->record().kind == content::Kind::Troop && !place.parent->parentNode() && place.key == "members";
}

void FormationNode::expose(const FormNode* descendant)
{
    if (const schema::Path path = descendant->pathInRecord(); path.size() > 1)
        setSelected(toQt(path[1]).toInt());
}

double FormationNode::aspect() const
{
    const content::Settings& settings = content::settingsOf(form().content());
    return std::clamp(static_cast<double>(settings.stageWidth) / std::max(1, settings.stageHeight), 0.25, 4.0);
}

QString FormationNode::background() const
{
    return pictureUrl(form().content(), {content::Kind::Background, parentNode()->value()["background"].text()});
}

void FormationNode::setSelected(int index)
{
    m_selected = std::min(index, count() - 1);
    emit selectedChanged();
}

StructNode* FormationNode::selectedMember() const
{
    return qobject_cast<StructNode*>(rows()->at(m_selected));
}

void FormationNode::addAt(const QString& enemy, double x, double y)
{
    form().project().commitTyping();
    const QString title = titleOf(form().content(), {content::Kind::Enemy, enemy.toStdString()});
    const schema::Value::Object member{{"enemy", enemy.toStdString()}, {"x", onStage(x)}, {"y", onStage(y)}};
    if (insert(tr("Add %1").arg(title), count(), member))
        emit rows()->at(count() - 1)->focusWanted();
}

void FormationNode::addAnywhere(const QString& enemy)
{
    QPointF best(25, 65);
    double mostRoom = 0;
    for (int x = 10; x <= 46 && count() > 0; x += 6) {
        for (int y = 71; y >= 53; y -= 6) {
            double room = 100;
            for (const schema::Value& member : value().list())
                room = std::min(room, std::hypot(member["x"].number() - x, (member["y"].number() - y) / aspect()));
            if (room > mostRoom) {
                mostRoom = room;
                best = QPointF(x, y);
            }
        }
    }
    addAt(enemy, best.x(), best.y());
}

void FormationNode::beginMove()
{
    m_mergeId = form().project().newMergeId();
}

void FormationNode::place(int index, double x, double y)
{
    const FormNode* member = rows()->at(index);
    if (!member)
        return;
    form().project().apply(tr("Move %1").arg(m_figures[index].toMap()["title"].toString()),
                           {content::Edit::set(schema::joined(member->path(), {"x"}), onStage(x)),
                            content::Edit::set(schema::joined(member->path(), {"y"}), onStage(y))},
                           m_mergeId);
}

void FormationNode::updateChildren(const schema::Value& previous)
{
    m_figures.clear();
    for (const schema::Value& member : value().list())
        m_figures << figure(member);
    ListNode::updateChildren(previous);
    setSelected(m_selected);

    QVariantList palette;
    for (const content::RecordPtr& enemy : form().content().records(content::Kind::Enemy))
        palette << recordOption(form().content(), {content::Kind::Enemy, enemy->key});
    if (std::exchange(m_palette, palette) != palette)
        emit paletteChanged();
}

QVariantMap FormationNode::figure(const schema::Value& member)
{
    const content::Content& content = form().content();
    const content::RecordId id{content::Kind::Enemy, member["enemy"].text()};
    const auto* enemy = content.find<content::Enemy>(id.key);
    const auto* sprite = enemy ? content.find<content::Asset>(enemy->sprite.key) : nullptr;
    const content::Settings& settings = content::settingsOf(content);
    const stage::Size whole{std::max<double>(1, settings.stageWidth), std::max<double>(1, settings.stageHeight)};

    std::optional<stage::Size> art;
    if (const QSizeF pixels = sprite ? imageSize(sprite->hash) : QSize(); !pixels.isEmpty())
        art = stage::Size{pixels.width(), pixels.height()} * (1.0 / std::max(1, sprite->density));
    const stage::Size size = stage::drawnSize(art, enemy ? enemy->scale : 100, whole);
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

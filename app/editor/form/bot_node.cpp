#include "app/editor/form/bot_node.h"

#include "app/editor/form/form.h"

namespace bw::editor {

bool BotNode::suits(const NodePlace& place)
{
    return place.type->shape == schema::Shape::Text && place.key == "bot" && place.parent->type().field("least_wins");
}

QString BotNode::summary() const
{
    for (const QVariant& option : options()) {
        if (option.toMap()["key"] == text())
            return option.toMap()["label"].toString();
    }
    return tr("%1 (missing)").arg(text());
}

QVariantList BotNode::options() const
{
    const auto option = [](const QString& key, const QString& label, const QString& detail) {
        return QVariantMap{{"key", key}, {"label", label}, {"detail", detail}};
    };
    QVariantList all{option("sensible", tr("Sensible"), tr("Tries every choice, and takes the best")),
                     option("first-attack", tr("First attack"), tr("Only ever attacks")),
                     option("random", tr("Random"), tr("Chooses anything that is allowed"))};
    for (const content::RecordPtr& bot : form().content().records(content::Kind::Bot))
        all << option(toQt(bot->key), toQt(bot->title()), tr("Follows its AI rules"));
    return all;
}

} // namespace bw::editor

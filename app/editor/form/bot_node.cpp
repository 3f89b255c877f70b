#include "app/editor/form/bot_node.h"

#include "app/editor/core/bot_options.h"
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
    return ScalarNode::tr("%1 (missing)").arg(text());
}

QVariantList BotNode::options() const
{
    return botOptions(form().content());
}

} // namespace bw::editor

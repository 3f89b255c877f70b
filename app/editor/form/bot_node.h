#pragma once

#include "app/editor/form/scalar_node.h"

namespace bw::editor {

// Who plays the heroes for a balance target: a stock bot, or one of the project's.
class BotNode : public bw::editor::ScalarNode {
public:
    using ScalarNode::ScalarNode;
    static bool suits(const NodePlace& place);

    QString control() const override { return "Choice"; }
    QString summary() const override;
    QVariantList options() const override;
};

} // namespace bw::editor

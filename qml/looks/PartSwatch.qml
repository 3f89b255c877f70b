import QtQuick
import Battlewright

// A layer's or an effect's image or colours.
Rectangle {
    id: root

    required property StructNode node

    readonly property LinkNode image: (node.tag ? node.fieldNode("image") : null) as LinkNode
    readonly property ScalarNode upper: (node.tag ? node.fieldNode("color") ?? node.fieldNode("from") : null) as ScalarNode
    readonly property ScalarNode lower: (node.tag ? node.fieldNode("color") ?? node.fieldNode("to") : null) as ScalarNode

    // Content puts the opacity last, and Qt puts it first.
    function tint(field: ScalarNode): color {
        return /^#([0-9a-f]{6}|[0-9a-f]{8})$/i.test(field?.text ?? "") ? "#" + field.text.slice(7) + field.text.slice(1, 7) : Theme.tile;
    }

    radius: 3

    gradient: Gradient {
        GradientStop {
            color: root.tint(root.upper)
            position: 0
        }
        GradientStop {
            color: root.tint(root.lower)
            position: 1
        }
    }

    Image {
        anchors.fill: parent
        fillMode: Image.PreserveAspectFit
        source: root.image?.picture ?? ""
        sourceSize.height: 64
        sourceSize.width: 96
    }
}

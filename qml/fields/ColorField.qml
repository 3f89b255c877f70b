pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Field {
    id: root

    required property ScalarNode node

    // Content puts the opacity last, and Qt puts it first.
    readonly property color value: /^#([0-9a-f]{6}|[0-9a-f]{8})$/i.test(node.text) ? "#" + node.text.slice(7) + node.text.slice(1, 7) : "transparent"

    implicitHeight: button.implicitHeight
    implicitWidth: button.implicitWidth

    NodeDropdown {
        id: button

        compact: root.compact
        ink: root.ink
        node: root.node
        showsSwatch: true
        swatch: root.value
        text: root.compact ? "" : root.node.text
        width: Math.min(root.width, Math.max(implicitWidth, 150))

        popup: ColorPicker {
            node: root.node
            value: root.value
        }
    }
}

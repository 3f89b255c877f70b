pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Field {
    id: root

    required property ScalarNode node

    implicitHeight: button.implicitHeight
    implicitWidth: button.implicitWidth

    NodeDropdown {
        id: button

        compact: root.compact
        ink: root.ink
        node: root.node
        width: Math.min(root.width, Math.max(implicitWidth, 240))

        popup: Picker {
            currentKey: root.node.text
            options: root.node.options()

            onPicked: key => root.node.choose(key)
        }
    }
}

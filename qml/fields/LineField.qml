import QtQuick
import Battlewright

Field {
    id: root

    required property ScalarNode node

    implicitHeight: box.implicitHeight
    implicitWidth: box.implicitWidth

    ValueBox {
        id: box

        compact: root.compact
        ink: root.ink
        node: root.node
        width: root.width
    }
}

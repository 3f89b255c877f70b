pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Column {
    id: root

    required property var panels

    spacing: 18
    visible: panels.length > 0

    Repeater {
        model: root.panels

        Slot {
            required property PagePanel modelData

            component: modelData.content
            width: root.width
        }
    }
}

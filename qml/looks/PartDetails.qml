pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The card of a list's selected item, with buttons to copy and remove it.
Column {
    id: root

    required property ListNode list
    required property StructNode selected

    Repeater {
        model: root.selected ? [root.selected] : []

        PartCard {
            id: card

            required property StructNode modelData
            readonly property int place: Number(modelData.name.split(".").pop())

            node: modelData
            title: Array.from(root.list.alternatives()).find(option => option.key === modelData.tag)?.label ?? ""
            width: root.width

            IconButton {
                iconName: "copy"
                objectName: "duplicatePart"
                text: qsTr("Duplicate %1").arg(root.list.itemLabel)

                onClicked: root.list.duplicate(card.place)
            }
            IconButton {
                iconName: "trash"
                objectName: "removePart"
                text: qsTr("Remove %1").arg(root.list.itemLabel)

                onClicked: root.list.remove(card.place)
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// How many battles ended on each turn: wins stacked on the rest.
Item {
    id: root

    property var bars: []

    readonly property real pitch: Math.min(26, width / Math.max(1, bars.length))
    readonly property int labelEvery: pitch >= 22 ? 1 : pitch >= 13 ? 2 : 5
    readonly property real barRoom: height - 17

    Accessible.name: qsTr("Battles by the turn on which they ended")
    Accessible.role: Accessible.Chart

    Rectangle {
        color: Theme.line
        height: 1
        visible: root.bars.length > 0
        width: root.width
        y: root.barRoom
    }
    Repeater {
        model: root.bars.length

        Item {
            id: column

            required property int index
            readonly property var bar: root.bars[index] ?? {}

            function heightOf(share: real): real {
                return share > 0 ? Math.max(1, Math.round(share * root.barRoom)) : 0;
            }

            height: root.barRoom
            width: Math.round(root.pitch) - 2
            x: Math.round((root.width - root.pitch * root.bars.length) / 2 + index * root.pitch) + 1

            Rectangle {
                id: others

                anchors.bottom: parent.bottom
                color: Theme.bad
                height: column.heightOf(column.bar.others ?? 0)
                width: column.width
            }
            Rectangle {
                anchors.bottom: others.top
                color: Theme.good
                height: column.heightOf(column.bar.wins ?? 0)
                width: column.width
            }
            Caption {
                anchors.horizontalCenter: parent.horizontalCenter
                font.pixelSize: Theme.smallSize - 1
                text: column.bar.turns ?? ""
                visible: column.index % root.labelEvery === 0
                y: column.height + 3
            }
            HoverHandler {
                id: hover
            }
            HintArea {
                text: column.bar.hint ?? ""
                wanted: hover.hovered
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Battlewright

Item {
    id: root

    required property Preview preview
    required property int index
    required property string turn
    required property string line
    required property bool headline
    required property bool tweak
    required property bool explained
    required property int eventIndex
    property bool current

    readonly property bool open: preview.log.openRow === index

    signal toggled

    Accessible.name: line
    Accessible.role: Accessible.ListItem
    height: head.height + (open ? working.implicitHeight + 6 : 0)

    Rectangle {
        id: head

        color: root.current || (pointer.containsMouse && root.explained) ? Theme.raised : "transparent"
        height: words.implicitHeight + (root.headline ? 6 : 3)
        objectName: "logLine:" + root.index
        radius: 4
        width: parent.width

        Caption {
            anchors.baseline: words.baseline
            text: root.turn
            width: 30
            x: 2
        }
        PlainText {
            id: words

            anchors.bottom: parent.bottom
            anchors.bottomMargin: 1
            color: root.tweak ? Theme.good : root.headline || root.open ? Theme.text : Theme.dim
            font.weight: root.open ? Font.DemiBold : Font.Normal
            text: root.line
            width: parent.width - x - 18
            wrapMode: Text.Wrap
            x: root.headline ? 32 : 44
        }
        Icon {
            anchors.right: parent.right
            anchors.verticalCenter: words.verticalCenter
            color: root.open || pointer.containsMouse ? Theme.accent : Theme.faint
            name: root.open ? "down" : "right"
            size: 14
            visible: root.explained
        }
        MouseArea {
            id: pointer

            anchors.fill: parent
            cursorShape: root.explained ? Qt.PointingHandCursor : Qt.ArrowCursor
            enabled: root.explained
            hoverEnabled: true

            onClicked: root.toggled()
        }
    }
    Slot {
        id: working

        component: root.open ? card : null
        width: parent.width - x
        x: 32
        y: head.height + 3
    }
    Component {
        id: card

        Rectangle {
            color: Theme.window
            height: column.implicitHeight + 10
            objectName: "logWorking"
            radius: Theme.radius

            ColumnLayout {
                id: column

                spacing: 0
                width: parent.width - 2 * x
                x: 6
                y: 5

                ReasonList {
                    id: reasons

                    Layout.fillWidth: true
                    preview: root.preview
                    reasons: root.preview.log.reasons
                }
                RowLayout {
                    PushButton {
                        flat: true
                        horizontalPadding: 4
                        implicitHeight: 22
                        objectName: "logMinor"
                        text: reasons.showsMinor ? qsTr("Show fewer") : qsTr("Show %1 with no effect").arg(reasons.minorCount)
                        visible: reasons.minorCount > 0

                        onClicked: reasons.showsMinor = !reasons.showsMinor
                    }
                    Item {
                        Layout.fillWidth: true
                    }
                    PushButton {
                        flat: true
                        horizontalPadding: 4
                        implicitHeight: 22
                        objectName: "logRewind"
                        text: qsTr("Rewind to here")
                        visible: root.preview.showsBattle

                        onClicked: root.preview.timeline.seekEvent(root.eventIndex)
                    }
                }
            }
        }
    }
}

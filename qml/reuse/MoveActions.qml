import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// The commands that reorder the selected records.
QtObject {
    id: root

    required property Editor editor

    readonly property RecordCommands records: editor.commands

    readonly property Action up: Action {
        enabled: root.records.canAlter
        objectName: "moveUp"
        text: qsTr("Move up")

        onTriggered: root.records.moveBy(-1)
    }
    readonly property Action down: Action {
        enabled: root.records.canAlter
        objectName: "moveDown"
        text: qsTr("Move down")

        onTriggered: root.records.moveBy(1)
    }
    readonly property Action toTop: Action {
        enabled: root.records.canAlter
        objectName: "moveToTop"
        text: qsTr("Move to the top")

        onTriggered: root.records.moveToTop()
    }
    readonly property Action toBottom: Action {
        enabled: root.records.canAlter
        objectName: "moveToBottom"
        text: qsTr("Move to the bottom")

        onTriggered: root.records.moveToBottom()
    }
}

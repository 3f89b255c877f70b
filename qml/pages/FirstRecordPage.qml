import QtQuick
import Battlewright

// The page of a kind with no records.
EmptyPage {
    id: root

    required property Editor editor

    readonly property var first: editor.commands.first
    readonly property var kind: editor.selection.kind

    message: first.advice
    objectName: "firstRecordPage"
    title: qsTr("No %1 yet").arg(kind.plural.toLowerCase())

    PushButton {
        objectName: "createFirst"
        primary: true
        text: root.first.action

        onClicked: root.editor.commands.createFirst()
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Item {
    id: root

    required property Editor editor
    required property Commands commands

    readonly property StructNode record: editor.form.root

    // A page is made for one record and dropped with it, so that nothing in it ever sees its node change.
    Repeater {
        model: root.record ? [root.record] : []

        RecordPage {
            required property StructNode modelData

            form: root.editor.form
            height: root.height
            kind: root.commands.kind.key
            node: modelData
            project: root.editor.project
            width: root.width
        }
    }
    EmptyPage {
        anchors.fill: parent
        message: root.commands.kind.help
        title: qsTr("No %1 yet").arg(root.commands.kind.plural.toLowerCase())
        visible: !root.record

        PushButton {
            objectName: "createFirst"
            primary: true
            text: root.commands.newRecord.text

            onClicked: root.commands.newRecord.trigger()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Battlewright

// A tinted note under the stage, with a button if it has an `action`. It hides while it has no text.
Rectangle {
    id: root

    required property color ink
    required property string text
    property string action

    signal activated

    color: Theme.wash(ink)
    implicitHeight: row.implicitHeight + 10
    radius: Theme.radius
    visible: text !== ""

    RowLayout {
        id: row

        anchors.left: parent.left
        anchors.margins: 10
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter

        PlainText {
            Layout.fillWidth: true
            bottomPadding: 3
            maximumLineCount: 7
            text: root.text
            topPadding: 3
            wrapMode: Text.Wrap
        }
        PushButton {
            flat: true
            objectName: root.objectName + "Action"
            text: root.action
            visible: root.action !== ""

            onClicked: root.activated()
        }
    }
}

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// A message in the middle of the window. With `action` set, it asks before doing that.
Popup {
    id: root

    property string title
    property string message
    property string action
    property bool actionEnabled: true
    property string dismissal: action ? qsTr("Cancel") : qsTr("Close")
    default property alias details: detailColumn.data
    // Extra buttons, placed before the two standard ones.
    property alias otherChoices: choiceRow.data

    signal accepted

    anchors.centerIn: T.Overlay.overlay
    closePolicy: Popup.CloseOnEscape
    focus: true
    modal: true
    padding: 20
    width: 480

    T.Overlay.modal: Scrim {}
    background: Card {}

    onOpened: dismiss.forceActiveFocus(Qt.TabFocusReason)

    contentData: ColumnLayout {
        anchors.fill: parent
        spacing: 12

        Heading {
            Layout.fillWidth: true
            font.pixelSize: Theme.headingSize + 2
            text: root.title
        }
        Paragraph {
            Layout.fillWidth: true
            color: Theme.text
            font.pixelSize: Theme.textSize
            text: root.message
        }
        ColumnLayout {
            id: detailColumn

            visible: children.length > 0
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            spacing: Theme.gap

            Row {
                id: choiceRow

                spacing: Theme.gap
            }
            PushButton {
                id: dismiss

                objectName: "dismiss"
                text: root.dismissal

                onClicked: root.close()
            }
            PushButton {
                enabled: root.actionEnabled
                objectName: "accept"
                primary: true
                text: root.action
                visible: text !== ""

                onClicked: {
                    root.close();
                    root.accepted();
                }
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Battlewright

// What writing back to RPG Maker, or bringing in its changes, would do. Each line leads to its record.
Prompt {
    id: root

    required property GameLink link

    action: link.action
    dismissal: link.action || link.comparing || link.hasClashes ? qsTr("Cancel") : qsTr("Close")
    message: link.message
    objectName: "gameChanges"
    title: link.title
    width: 720

    onAboutToHide: link.stop()
    onAccepted: link.accept()

    otherChoices: [
        PushButton {
            objectName: "preferProject"
            text: qsTr("Keep the project's values")
            visible: root.link.hasClashes

            onClicked: root.link.prefer(true)
        },
        PushButton {
            objectName: "preferGame"
            text: qsTr("Keep the game's values")
            visible: root.link.hasClashes

            onClicked: root.link.prefer(false)
        }
    ]

    RowLayout {
        Layout.fillWidth: true

        Caption {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            objectName: "gameFolder"
            text: root.link.folder
        }
        PushButton {
            flat: true
            objectName: "otherGameFolder"
            text: qsTr("Another folder…")

            onClicked: {
                root.close();
                root.link.chooseFolder();
            }
        }
    }
    ReportLines {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * 72, 380)
        lines: root.visible ? root.link.lines : []
        maxDetailLines: 3
        visible: count > 0

        onFollowed: path => {
            root.close();
            root.link.reveal(path);
        }
    }
    Connections {
        function onPromptWanted() {
            root.open();
        }

        target: root.link
    }
}

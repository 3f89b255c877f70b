import QtQuick
import Battlewright

// The linked folder, in the status bar.
PushButton {
    id: root

    required property FolderLink link

    flat: true
    hint: link.folder
    implicitHeight: 22
    objectName: "linkStatus"
    text: link.status
    visible: text !== ""

    onClicked: link.review()

    contentItem: Caption {
        color: root.link.needsAttention ? Theme.bad : Theme.dim
        text: root.text
    }
}

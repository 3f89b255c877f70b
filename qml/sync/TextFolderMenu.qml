import QtQuick
import QtQuick.Controls.Basic
import Battlewright

BarMenu {
    id: root

    required property Editor editor

    readonly property FolderLink link: editor.text.link

    title: qsTr("Text folder, for git")

    Action {
        objectName: "openTextFolder"
        text: qsTr("Open a text folder…")

        onTriggered: root.editor.text.askOpen()
    }
    Action {
        enabled: root.editor.project.isOpen
        objectName: "dumpTextFolder"
        text: qsTr("Write as a text folder…")

        onTriggered: root.editor.text.askDump()
    }
    MenuGap {}
    Action {
        enabled: root.editor.project.isOpen
        objectName: "linkTextFolder"
        text: root.link.folder ? qsTr("Link to another text folder…") : qsTr("Link to a text folder…")

        onTriggered: root.editor.text.askLink()
    }
    Action {
        enabled: root.link.folder !== ""
        objectName: "reviewTextFolder"
        text: qsTr("Show the linked folder's state")

        onTriggered: root.link.review()
    }
    Action {
        enabled: root.link.folder !== ""
        objectName: "unlinkTextFolder"
        text: qsTr("Unlink the text folder")

        onTriggered: root.link.unlink()
    }
}

import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// The navigation commands.
QtObject {
    id: root

    required property Editor editor

    readonly property NavigationHistory history: editor.findTools.history

    readonly property Action goTo: Action {
        objectName: "goTo"
        shortcut: "Ctrl+K"
        text: qsTr("Go to anything…")

        onTriggered: root.editor.project.commitTyping()
    }
    readonly property Action replace: Action {
        enabled: root.editor.project.isOpen
        objectName: "replace"
        shortcut: "Ctrl+H"
        text: qsTr("Find and replace…")

        onTriggered: root.editor.project.commitTyping()
    }
    readonly property Action back: Action {
        enabled: root.history.behind !== ""
        objectName: "back"
        shortcut: "Alt+Left"
        text: enabled ? qsTr("Back to %1").arg(root.history.behind) : qsTr("Back")

        onTriggered: root.history.back()
    }
    readonly property Action forward: Action {
        enabled: root.history.ahead !== ""
        objectName: "forward"
        shortcut: "Alt+Right"
        text: enabled ? qsTr("Forward to %1").arg(root.history.ahead) : qsTr("Forward")

        onTriggered: root.history.forward()
    }
    readonly property Action tags: Action {
        enabled: root.editor.commands.canAlter
        objectName: "tags"
        shortcut: "Ctrl+Shift+G"
        text: qsTr("Tag %1…").arg(root.editor.selection.noun)
    }
    readonly property Action unused: Action {
        enabled: root.editor.project.isOpen
        objectName: "unused"
        text: qsTr("Unused records and assets…")
    }

    // Emitted before going to another record, so that it can take the keyboard focus.
    signal jumping
}

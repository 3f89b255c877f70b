import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// The preview's buttons as commands, so that they have keys and can be found by name.
QtObject {
    id: root

    required property Preview preview

    readonly property Action restart: Action {
        enabled: root.preview.showing
        objectName: "restartFight"
        shortcut: "F5"
        text: qsTr("Restart the preview")

        onTriggered: root.preview.restart()
    }
    readonly property Action pause: Action {
        enabled: root.preview.showing
        objectName: "pauseFight"
        shortcut: "F8"
        text: root.preview.paused ? qsTr("Resume the preview") : qsTr("Pause the preview")

        onTriggered: root.preview.paused = !root.preview.paused
    }
    readonly property Action step: Action {
        enabled: root.preview.showing
        objectName: "stepFight"
        shortcut: "F9"
        text: qsTr("Play one action")

        onTriggered: root.preview.step()
    }
    readonly property Action autoPlay: Action {
        enabled: root.preview.showsBattle || root.preview.showsRoute
        objectName: "autoFight"
        shortcut: "F4"
        text: root.preview.autoPlay ? qsTr("Take the heroes back from the bot") : qsTr("Let the bot play the heroes")

        onTriggered: root.preview.autoPlay = !root.preview.autoPlay
    }
}

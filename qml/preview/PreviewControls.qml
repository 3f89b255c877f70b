import QtQuick
import QtQuick.Layouts
import Battlewright

// The buttons, with the setup beside them or, in a narrow pane, below.
GridLayout {
    id: root

    required property Preview preview

    columnSpacing: Theme.gap
    columns: width >= buttons.implicitWidth + setup.implicitWidth + columnSpacing ? 2 : 1
    rowSpacing: 4

    RowLayout {
        id: buttons

        enabled: root.preview.showing
        spacing: 5

        PushButton {
            Layout.preferredWidth: 68
            checked: root.preview.paused
            horizontalPadding: 4
            objectName: "previewPause"
            text: root.preview.paused ? qsTr("Resume") : qsTr("Pause")

            onClicked: root.preview.paused = !root.preview.paused
        }
        PushButton {
            hint: qsTr("Plays one action and pauses. A bot chooses if a menu is open.")
            horizontalPadding: 11
            objectName: "previewStep"
            text: qsTr("Step")

            onClicked: root.preview.step()
        }
        PushButton {
            hint: qsTr("Starts again with the same seed.")
            horizontalPadding: 11
            objectName: "previewRestart"
            text: qsTr("Restart")

            onClicked: root.preview.restart()
        }
        PushButton {
            checked: root.preview.autoPlay
            enabled: root.preview.showsBattle || root.preview.showsRoute
            hint: qsTr("Lets the sensible bot play the heroes.")
            horizontalPadding: 11
            objectName: "previewAuto"
            text: qsTr("Auto")

            onClicked: root.preview.autoPlay = !root.preview.autoPlay
        }
        PushButton {
            Accessible.name: qsTr("Speed")
            horizontalPadding: 11
            objectName: "previewSpeed"
            text: root.preview.speed + "×"

            onClicked: speeds.open()

            Picker {
                id: speeds

                currentKey: String(root.preview.speed)
                options: Array.from([0.5, 1, 2, 4, 16], speed => ({ key: String(speed), label: speed + "×" }))
                width: 100

                onPicked: key => root.preview.speed = Number(key)
            }
        }
    }
    PreviewSetup {
        id: setup

        Layout.alignment: root.columns === 2 ? Qt.AlignRight : Qt.AlignLeft
        preview: root.preview
    }
}

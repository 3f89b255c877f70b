import QtQuick
import QtQuick.Layouts
import Battlewright

Rectangle {
    id: root

    required property Preview preview
    required property BalanceTools balance

    color: Theme.panel
    implicitWidth: 640

    ColumnLayout {
        anchors.bottomMargin: Theme.gap
        anchors.fill: parent
        anchors.margins: 14
        anchors.topMargin: 10
        spacing: Theme.gap

        PreviewControls {
            Layout.fillWidth: true
            Layout.maximumWidth: root.width - 28
            preview: root.preview
        }
        // The stage shrinks to make room for a notice, so that the log keeps a few lines.
        Rectangle {
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.maximumHeight: Layout.preferredHeight
            Layout.preferredHeight: Math.round(Math.min((root.width - 28) / root.preview.aspect, root.height * (details.enlarged ? 0.2 : root.height < 760 ? 0.44 : 0.46)))
            color: Theme.window

            StageView {
                id: stage

                Accessible.name: qsTr("Stage")
                Accessible.role: Accessible.Canvas
                anchors.fill: parent
                objectName: "previewStage"
                runner: root.preview.runner
            }
            Caption {
                anchors.centerIn: parent
                horizontalAlignment: Text.AlignHCenter
                text: root.preview.trouble ? qsTr("Nothing to show yet.") : qsTr("Add a troop, and it is fought here.")
                visible: !root.preview.showing
                width: parent.width - 2 * Theme.margin
                wrapMode: Text.Wrap
            }
            Rectangle {
                anchors.fill: parent
                anchors.margins: -2
                border.color: stage.activeFocus ? Theme.accent : Theme.line
                border.width: stage.activeFocus ? 2 : 1
                color: "transparent"
                radius: 3
            }
        }
        PreviewTimeline {
            id: timeline

            Layout.fillWidth: true
            balance: root.balance
            preview: root.preview
            stageHasKeys: stage.activeFocus
        }
        PreviewNotice {
            Layout.fillWidth: true
            action: qsTr("Back to the fight")
            ink: Theme.link
            objectName: "previewDemonstration"
            text: root.preview.demonstrated ? qsTr("Showing “%1” on its own. The fight is kept.").arg(root.preview.demonstrated) : ""

            onActivated: root.preview.backToFight()
        }
        RowLayout {
            visible: root.preview.routeIsLost

            PushButton {
                objectName: "retryFight"
                text: qsTr("Try the fight again")

                onClicked: root.preview.retry(false)
            }
            PushButton {
                objectName: "retryFromRest"
                text: qsTr("Go on from the last rest")

                onClicked: root.preview.retry(true)
            }
        }
        PreviewNotice {
            Layout.fillWidth: true
            ink: Theme.bad
            objectName: "previewTrouble"
            text: root.preview.trouble
        }
        PreviewDetails {
            id: details

            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.minimumHeight: 96
            Layout.preferredHeight: 96
            hints: root.balance.hints
            preview: root.preview
        }
        ForecastCard {
            Layout.fillWidth: true
            balance: root.balance
            compact: root.height < 760
        }
    }
    Connections {
        function onFocusWanted() {
            stage.forceActiveFocus();
        }

        target: root.preview
    }
    Shortcut {
        sequence: "F6"

        onActivated: stage.forceActiveFocus()
    }
    Shortcut {
        sequence: "F7"

        onActivated: timeline.takeKeys()
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// An import's progress, and then its report. Each line of that leads to its record.
Item {
    id: root

    required property GameImport gameImport

    Prompt {
        id: progress

        dismissal: qsTr("Stop")
        message: qsTr("The game's own files are only read.")
        objectName: "importProgress"
        title: qsTr("Importing the game")

        onClosed: root.gameImport.stop()

        Rectangle {
            Accessible.name: progress.title
            Accessible.role: Accessible.ProgressBar
            Layout.fillWidth: true
            color: Theme.raised
            implicitHeight: 8
            radius: 4

            Rectangle {
                color: Theme.accent
                height: 8
                radius: 4
                width: progress.availableWidth * root.gameImport.progress
            }
        }
    }
    Prompt {
        id: report

        message: root.gameImport.summary
        objectName: "importReport"
        title: qsTr("The game is imported")
        width: 680

        ListView {
            id: lines

            function follow(row: int) {
                report.close();
                root.gameImport.reveal(root.gameImport.report[row].path);
            }

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * 80, 400)
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0
            clip: true
            highlightMoveDuration: 0
            model: report.visible ? root.gameImport.report : []

            Keys.onReturnPressed: follow(currentIndex)
            ScrollBar.vertical: ThinScrollBar {}

            delegate: T.AbstractButton {
                id: row

                required property int index
                required property var modelData

                Accessible.name: modelData.place + ": " + modelData.detail
                focusPolicy: Qt.NoFocus
                hoverEnabled: true
                implicitHeight: implicitContentHeight + 10
                objectName: "reportRow:" + index
                padding: 5
                width: lines.width

                onClicked: lines.follow(index)

                background: Rectangle {
                    color: Theme.raised
                    radius: Theme.radius
                    visible: row.hovered || (lines.activeFocus && row.index === lines.currentIndex)
                }
                contentItem: Column {
                    // Qt 6.4 cannot make a bound section delegate.
                    Heading {
                        bottomPadding: 6
                        text: row.modelData.cause
                        topPadding: 6
                        visible: text !== ""
                        width: row.availableWidth
                    }
                    PlainText {
                        color: Theme.link
                        text: row.modelData.place
                        width: row.availableWidth
                    }
                    PlainText {
                        color: Theme.dim
                        text: row.modelData.detail
                        width: row.availableWidth
                    }
                }
            }
        }
    }
    Connections {
        function onReportWanted() {
            report.open();
        }
        function onProgressed() {
            progress.visible = root.gameImport.running;
        }

        target: root.gameImport
    }
}

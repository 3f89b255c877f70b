pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// Where to begin: a recent project, a sample, or a game to import.
Flickable {
    id: root

    required property Commands commands

    readonly property FileCommands files: commands.editor.files
    readonly property var recent: files.recent.length > 0 ? files.recentCards() : []
    readonly property real room: Math.min(width - 64, 1240)

    // The project may be the one that is open already.
    function leave() {
        commands.startScreen.checked = false;
    }
    function open(path: string) {
        if (files.open(path))
            leave();
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: columns.y + columns.height + 24
    objectName: "startScreen"

    Component.onCompleted: {
        newButton.forceActiveFocus(Qt.TabFocusReason);
        recentRows.itemAt(0)?.forceActiveFocus(Qt.TabFocusReason);
    }
    Keys.onEscapePressed: leave()
    ScrollBar.vertical: ThinScrollBar {}

    // Blocks the pointer from the panes behind, whose tooltips would show through.
    MouseArea {
        acceptedButtons: Qt.NoButton
        height: Math.max(root.height, root.contentHeight)
        hoverEnabled: true
        width: root.width
    }
    Row {
        id: columns

        spacing: 40
        x: Math.round((root.width - root.room) / 2)
        y: Math.max(28, Math.round((root.height - 520) / 3))

        Column {
            id: own

            spacing: Theme.gap
            width: 340

            Heading {
                font.pixelSize: Theme.titleSize + 7
                text: "Battlewright"
            }
            Paragraph {
                bottomPadding: 12
                font.pixelSize: Theme.textSize
                text: qsTr("Design role-playing battles, and play each change as you make it.")
                width: own.width
            }
            PushButton {
                id: newButton

                action: root.commands.newProject
                implicitHeight: 34
                objectName: "startNew"
                primary: true
                width: own.width
            }
            Row {
                spacing: Theme.gap

                PushButton {
                    action: root.commands.open
                    implicitHeight: 34
                    objectName: "startOpen"
                    width: 110
                }
                PushButton {
                    action: root.commands.importGame
                    implicitHeight: 34
                    objectName: "startImport"
                    width: own.width - 110 - Theme.gap
                }
            }
            SectionLabel {
                text: qsTr("Recent projects")
                topPadding: 18
            }
            Column {
                Repeater {
                    id: recentRows

                    model: root.recent.slice(0, 7)

                    RecentRow {
                        width: own.width

                        onClicked: root.open(modelData.path)
                        onForgotten: root.files.forget(modelData.path)
                    }
                }
            }
            Paragraph {
                text: root.recent.length > 0 ? "" : qsTr("None yet. Try a sample, or start a project of your own.")
                width: own.width
            }
            Row {
                spacing: Theme.gap
                topPadding: 4

                Toggle {
                    Accessible.name: reopening.text
                    objectName: "reopensLast"
                    on: root.files.reopensLast

                    onClicked: root.files.reopensLast = !on
                }
                Caption {
                    id: reopening

                    height: 18
                    text: qsTr("At the start, go straight to the last project")
                }
            }
        }
        Column {
            id: gallery

            spacing: Theme.gap
            width: root.room - own.width - columns.spacing

            SectionLabel {
                text: qsTr("Samples")
                topPadding: 14
            }
            Paragraph {
                bottomPadding: 6
                text: qsTr("Each opens as a copy of your own, ready to play and to take apart.")
                width: gallery.width
            }
            Flow {
                spacing: 14
                width: gallery.width

                Repeater {
                    model: root.files.sampleCards()

                    SampleCard {
                        width: Math.floor((gallery.width + 14) / (gallery.width < 720 ? 3 : 4) - 14)

                        onClicked: {
                            // Each blank project is a new one, while a sample's copy is opened again.
                            if (modelData.isBlank)
                                return root.files.askNewFromSample(modelData.name);
                            root.files.trySample(modelData.name);
                            root.leave();
                        }
                    }
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Battlewright

// The list of problems. Each leads to its field.
ListView {
    id: root

    required property ProblemList problems

    signal leaving

    function follow(row: int) {
        currentIndex = row;
        leaving();
        problems.reveal(row);
    }

    Accessible.name: qsTr("Problems")
    Accessible.role: Accessible.List
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
    clip: true
    highlightMoveDuration: 0
    model: visible ? problems : null

    Keys.onReturnPressed: follow(currentIndex)
    ScrollBar.vertical: ThinScrollBar {}
    delegate: T.AbstractButton {
        id: row

        required property int index
        required property string place
        required property string message
        required property bool isError

        Accessible.name: place + ": " + message
        focusPolicy: Qt.NoFocus
        hoverEnabled: true
        implicitHeight: implicitContentHeight + 12
        leftPadding: 26
        objectName: "problemRow:" + index
        padding: 6
        width: root.width

        onClicked: root.follow(index)

        background: Rectangle {
            color: Theme.raised
            radius: Theme.radius
            visible: row.hovered || (root.activeFocus && row.index === root.currentIndex)
        }
        contentItem: Column {
            spacing: 2

            PlainText {
                font.weight: Font.Medium
                text: row.place
                width: row.availableWidth
            }
            Paragraph {
                text: row.message
                width: row.availableWidth
            }
        }

        Rectangle {
            color: row.isError ? Theme.bad : Theme.accent
            height: 8
            radius: 4
            width: 8
            x: 9
            y: 10
        }
    }
}

import QtQuick
import Battlewright

Rectangle {
    id: root

    required property ProblemList problems

    signal closeWanted

    color: Theme.panel
    objectName: "problemsPanel"

    Heading {
        height: 36
        text: qsTr("Problems")
        x: Theme.margin
    }
    IconButton {
        iconName: "close"
        text: qsTr("Hide problems")
        x: root.width - width - Theme.gap
        y: 6

        onClicked: root.closeWanted()
    }
    ProblemView {
        id: list

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: 36
        problems: root.problems
    }
    Caption {
        text: qsTr("None. The project is ready to export.")
        visible: list.count === 0
        x: Theme.margin
        y: 38
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Battlewright

// Underlined tabs. The owner keeps `current`, and sets it when one is `chosen`.
Item {
    id: root

    property var titles: []
    // For each title, whether its tab holds an error.
    property var faulty: []
    property int current: 0
    readonly property int halfGap: width < 420 ? 7 : 11

    signal chosen(int index)

    implicitHeight: tabs.implicitHeight

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: 1
        width: parent.width
    }
    Flow {
        id: tabs

        width: parent.width
        // The gap between two titles is shared, so that a click beside either one opens the nearer.
        x: -root.halfGap

        Repeater {
            model: root.titles

            T.AbstractButton {
                id: tab

                required property int index
                required property string modelData

                Accessible.name: modelData
                Accessible.role: Accessible.PageTab
                focusPolicy: Qt.TabFocus
                horizontalPadding: root.halfGap
                hoverEnabled: true
                implicitHeight: 32
                implicitWidth: implicitContentWidth + leftPadding + rightPadding
                objectName: "tab:" + modelData

                onClicked: root.chosen(index)

                contentItem: PlainText {
                    color: root.faulty[tab.index] ? Theme.bad : tab.index === root.current ? Theme.accent : tab.hovered ? Theme.text : Theme.dim
                    font.underline: tab.visualFocus
                    font.weight: Font.Medium
                    text: tab.modelData

                    Rectangle {
                        anchors.bottom: parent.bottom
                        color: Theme.accent
                        height: 2
                        visible: tab.index === root.current
                        width: parent.width
                    }
                }
            }
        }
    }
}

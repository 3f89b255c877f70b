pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Battlewright

// A prompt that explains things, a line each.
Prompt {
    id: root

    required property Action opener
    // Each is a pair: the thing, and what it does.
    required property var lines
    property string family: Theme.family
    property int termWidth: 190

    width: 660

    Repeater {
        model: root.lines

        RowLayout {
            id: line

            required property var modelData

            Layout.bottomMargin: 4
            spacing: 12

            PlainText {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: root.termWidth
                color: Theme.link
                font.family: root.family
                objectName: "term:" + text
                text: line.modelData[0]
            }
            Paragraph {
                Layout.fillWidth: true
                color: Theme.text
                font.pixelSize: Theme.textSize
                text: line.modelData[1]
            }
        }
    }
    Connections {
        function onTriggered() {
            root.open();
        }

        target: root.opener
    }
}

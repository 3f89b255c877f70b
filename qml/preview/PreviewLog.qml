pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Battlewright

ColumnLayout {
    id: root

    required property Preview preview

    spacing: 6

    PlainText {
        font.weight: Font.DemiBold
        text: qsTr("Log")
    }
    Rectangle {
        Layout.fillWidth: true
        color: Theme.line
        implicitHeight: 1
    }
    ListView {
        id: lines

        // It follows the fight unless the reader has scrolled back.
        property bool following: true

        Accessible.name: qsTr("Log")
        Accessible.role: Accessible.List
        Layout.fillHeight: true
        Layout.fillWidth: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
        clip: true
        model: root.preview.log
        objectName: "previewLog"

        ScrollBar.vertical: ThinScrollBar {
            onPressedChanged: lines.following = !pressed && lines.atYEnd
        }
        delegate: Item {
            id: row

            required property string turn
            required property string line
            required property bool headline

            height: words.implicitHeight + (headline ? 7 : 3)
            width: lines.width - 12

            Caption {
                anchors.baseline: words.baseline
                text: row.turn
                width: 32
            }
            PlainText {
                id: words

                anchors.bottom: parent.bottom
                color: row.headline ? Theme.text : Theme.dim
                text: row.line
                width: parent.width - x
                wrapMode: Text.Wrap
                x: row.headline ? 34 : 46
            }
        }

        onCountChanged: {
            following = following || count <= 1;
            toEnd.restart();
        }
        onContentHeightChanged: toEnd.restart() // The end is an estimate until the last rows have been made.
        onHeightChanged: toEnd.restart()
        onMovementEnded: following = atYEnd
        onMovementStarted: following = false

        Timer {
            id: toEnd

            interval: 0

            onTriggered: if (lines.following)
                lines.positionViewAtEnd()
        }
    }
}

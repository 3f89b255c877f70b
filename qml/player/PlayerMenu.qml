pragma ComponentBehavior: Bound
import QtQuick
import BattlewrightPlayer

// The list of troops, or what to do after a battle, in the project's own font and colours.
FocusScope {
    id: root

    required property Player player
    readonly property real unit: Math.min(width / (height > width ? 450 : 960), height / 540)
    readonly property real rowHeight: Math.round(38 * unit)

    // Not a Shortcut, since a gamepad's Start comes as a key event.
    function takeOptionsKey(event: var) {
        if (event.key === Qt.Key_O && event.modifiers === Qt.NoModifier) {
            event.accepted = true;
            player.toggleOptions();
        }
    }

    visible: lines.count > 0

    Keys.onPressed: event => {
        takeOptionsKey(event);
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key) && !event.isAutoRepeat)
            player.choose(lines.currentIndex);
        else if ([Qt.Key_Escape, Qt.Key_Backspace].includes(event.key))
            player.back();
    }

    Connections {
        function onChanged() {
            lines.model = root.player.lines;
            lines.currentIndex = root.player.firstLine;
        }

        target: root.player
    }
    Rectangle {
        anchors.fill: parent
        color: "#60000000"

        TapHandler {
            acceptedButtons: Qt.RightButton

            onTapped: root.player.back()
        }
    }
    Rectangle {
        anchors.fill: column
        anchors.margins: -16 * root.unit
        border.color: root.player.borderColor
        border.width: 1.5 * root.unit
        color: Qt.rgba(root.player.windowColor.r, root.player.windowColor.g, root.player.windowColor.b, 1)
        radius: 9 * root.unit
    }
    Column {
        id: column

        anchors.centerIn: parent
        spacing: 12 * root.unit
        width: 400 * root.unit

        PlayerText {
            color: root.player.accentColor
            font.pixelSize: Math.max(1, 30 * root.unit)
            font.weight: Font.DemiBold
            player: root.player
            text: root.player.heading
            width: parent.width
        }
        ListView {
            id: lines

            boundsBehavior: Flickable.StopAtBounds
            clip: true
            focus: true
            height: Math.min(count, 9) * root.rowHeight
            highlightMoveDuration: 0
            keyNavigationWraps: true
            model: root.player.lines
            objectName: "playerMenu"
            snapMode: ListView.SnapToItem
            width: parent.width

            delegate: PlayerText {
                id: row

                required property int index
                required property string modelData

                Accessible.name: text
                Accessible.role: Accessible.MenuItem
                font.pixelSize: Math.max(1, 21 * root.unit)
                font.weight: index < root.player.routeLines ? Font.DemiBold : Font.Normal
                height: root.rowHeight
                player: root.player
                text: modelData
                width: lines.width

                Rectangle {
                    anchors.fill: parent
                    color: root.player.accentColor
                    opacity: 0.22
                    radius: 5 * root.unit
                    visible: row.index === lines.currentIndex
                    z: -1
                }
                Rectangle {
                    anchors.bottom: parent.bottom
                    color: root.player.borderColor
                    height: 1
                    visible: row.index === root.player.routeLines - 1
                    width: parent.width
                }
                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true

                    onClicked: root.player.choose(row.index)
                    onPositionChanged: lines.currentIndex = row.index
                }
            }

            onCurrentIndexChanged: root.player.highlight(currentIndex)
        }
        PlayerText {
            font.pixelSize: Math.max(1, 16 * root.unit)
            maximumLineCount: 4
            player: root.player
            text: root.player.trouble
            visible: text !== ""
            width: parent.width
            wrapMode: Text.Wrap
        }
        PlayerText {
            Accessible.name: text
            Accessible.role: Accessible.Button
            font.pixelSize: Math.max(1, 16 * root.unit)
            objectName: "playerOptions"
            opacity: 0.7
            player: root.player
            text: root.player.optionsHint
            visible: !root.player.showsOptions
            width: parent.width

            TapHandler {
                onTapped: root.player.toggleOptions()
            }
        }
    }
    // Shows which part of a long list is in view.
    Rectangle {
        color: root.player.accentColor
        height: lines.height * lines.visibleArea.heightRatio
        objectName: "playerMenuThumb"
        opacity: 0.7
        radius: width / 2
        visible: lines.contentHeight > lines.height
        width: 4 * root.unit
        x: column.x + column.width + 6 * root.unit
        y: column.y + lines.y + lines.height * lines.visibleArea.yPosition
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// The project's enemies. Drag one onto the stage, or click it.
Item {
    id: root

    required property FormationNode node
    required property Item stage

    readonly property bool filters: node.palette.length > 5 || filter.length > 0

    implicitHeight: strip.y + strip.height

    Paragraph {
        id: advice

        height: root.filters ? filter.height : implicitHeight
        text: root.node.palette.length > 0 ? qsTr("Drag an enemy onto the stage, or click it.") : filter.length > 0 ? qsTr("No enemy matches.") : qsTr("Make an enemy under Enemies in the side bar, and it will appear here.")
        width: root.width - (root.filters ? filter.width : 0)
    }
    TextBox {
        id: filter

        Accessible.name: placeholderText
        anchors.right: parent.right
        objectName: "paletteFilter"
        placeholderText: qsTr("Filter enemies")
        visible: root.filters
        width: 130

        onTextChanged: root.node.filter = text
    }
    ListView {
        id: strip

        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
        clip: true
        height: root.node.palette.length === 0 ? 0 : contentWidth > width ? 80 : 70
        model: root.node.palette
        orientation: ListView.Horizontal
        spacing: 4
        width: root.width
        y: advice.height + 6

        ScrollBar.horizontal: ThinScrollBar {}
        delegate: PushButton {
            id: tile

            required property var modelData

            flat: true
            height: 70
            horizontalPadding: 2
            objectName: "palette:" + modelData.label
            text: modelData.label
            width: 68

            onClicked: root.node.addAnywhere(modelData.key)

            contentItem: Column {
                spacing: 3
                topPadding: 4

                Thumbnail {
                    size: 44
                    source: tile.modelData.image
                    title: tile.text
                    x: (tile.availableWidth - width) / 2
                }
                Caption {
                    horizontalAlignment: Text.AlignHCenter
                    text: tile.text
                    width: tile.availableWidth
                }
            }

            MouseArea {
                property point pressedAt

                anchors.fill: parent
                cursorShape: Qt.OpenHandCursor
                preventStealing: true

                onPositionChanged: event => {
                    const at = mapToItem(root, event.x, event.y);
                    ghost.visible = ghost.visible || Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 5;
                    ghost.x = at.x - ghost.width / 2;
                    ghost.y = at.y - ghost.height;
                }
                onPressed: event => {
                    pressedAt = Qt.point(event.x, event.y);
                    ghost.source = tile.modelData.image;
                    ghost.title = tile.text;
                }
                onReleased: event => {
                    const at = mapToItem(root.stage, event.x, event.y);
                    if (!ghost.visible)
                        tile.clicked();
                    else if (root.stage.contains(at))
                        root.node.addAt(tile.modelData.key, at.x * 100 / root.stage.width, at.y * 100 / root.stage.height);
                    ghost.visible = false;
                }
            }
        }
    }
    Thumbnail {
        id: ghost

        color: source ? "transparent" : Theme.tile
        opacity: 0.8
        size: 56
        visible: false
    }
}

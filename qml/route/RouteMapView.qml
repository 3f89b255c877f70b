import QtQuick
import QtQuick.Templates as T
import Battlewright

// The map under the tools. Arrows move the cursor, Space uses the tool, Shift drags it, and Delete clears a cell.
Item {
    id: root

    required property RouteDraft draft
    required property var runner

    // A map that is too large to fit at the smallest size scrolls.
    readonly property int tile: Math.max(14, Math.min(44, Math.floor(width / Math.max(1, draft.columns))))
    readonly property real mapWidth: draft.columns * tile
    readonly property real mapHeight: draft.rows * tile
    readonly property point origin: Qt.point(mapWidth <= width ? Math.floor((width - mapWidth) / 2) : -Math.round(across.position * mapWidth), mapHeight <= height ? 0 : -Math.round(down.position * mapHeight))

    signal toolWanted(int index)

    function pointAt(mouse: MouseEvent) {
        draft.cursor = Qt.point(Math.floor((mouse.x - origin.x) / tile) + 1, Math.floor((mouse.y - origin.y) / tile) + 1);
    }
    function scroll(bar: T.ScrollBar, position: real) {
        bar.position = Math.max(0, Math.min(1 - bar.size, position));
    }
    function showCursor() {
        for (const [bar, cell, cells] of [[across, draft.cursor.x, draft.columns], [down, draft.cursor.y, draft.rows]])
            scroll(bar, Math.max(cell / Math.max(1, cells) - bar.size, Math.min(bar.position, (cell - 1) / Math.max(1, cells))));
    }

    Accessible.description: draft.underCursor
    Accessible.name: qsTr("Map")
    Accessible.role: Accessible.Canvas
    activeFocusOnTab: true
    clip: true
    implicitHeight: Math.max(tile, Math.min(mapHeight, 364))
    objectName: "routeMap"

    Keys.onPressed: event => {
        const step = ({ [Qt.Key_Left]: [-1, 0], [Qt.Key_Right]: [1, 0], [Qt.Key_Up]: [0, -1], [Qt.Key_Down]: [0, 1] })[event.key];
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier))
            return;
        event.accepted = true;
        if (step) {
            if (!(event.modifiers & Qt.ShiftModifier))
                draft.release();
            else if (!draft.isPressed())
                draft.press();
            draft.cursor = Qt.point(draft.cursor.x + step[0], draft.cursor.y + step[1]);
            showCursor();
        } else if (event.key === Qt.Key_Space || event.key === Qt.Key_Return) {
            draft.press();
            draft.release();
        } else if (event.key === Qt.Key_Delete || event.key === Qt.Key_Backspace) {
            draft.clear();
        } else if (event.key >= Qt.Key_1 && event.key <= Qt.Key_8) {
            draft.release();
            toolWanted(event.key - Qt.Key_1);
        } else {
            event.accepted = false;
        }
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Shift && !pointer.pressed)
            draft.release();
    }
    onActiveFocusChanged: if (!activeFocus) draft.release()
    onMapHeightChanged: scroll(down, down.position)
    onMapWidthChanged: scroll(across, across.position)

    RouteCanvas {
        anchors.fill: parent
        draft: root.draft
        origin: root.origin
        runner: root.runner
        tile: root.tile
    }
    Rectangle {
        border.color: Theme.line
        color: "transparent"
        height: root.mapHeight
        width: root.mapWidth
        x: root.origin.x
        y: root.origin.y
    }
    Rectangle {
        border.color: root.activeFocus ? Theme.text : Theme.dim
        border.width: 2
        color: "transparent"
        height: root.tile
        radius: 3
        visible: root.activeFocus || pointer.containsMouse
        width: root.tile
        x: root.origin.x + (root.draft.cursor.x - 1) * root.tile
        y: root.origin.y + (root.draft.cursor.y - 1) * root.tile
    }
    MouseArea {
        id: pointer

        acceptedButtons: Qt.LeftButton | Qt.RightButton
        anchors.fill: parent
        hoverEnabled: true
        preventStealing: true

        onCanceled: root.draft.release()
        onPositionChanged: mouse => {
            if (!pressed)
                root.draft.release();
            root.pointAt(mouse);
        }
        onPressed: mouse => {
            root.forceActiveFocus();
            root.draft.release();
            root.pointAt(mouse);
            if (mouse.button === Qt.RightButton)
                root.draft.clear();
            else
                root.draft.press();
        }
        onReleased: root.draft.release()
        onWheel: wheel => {
            const sideways = wheel.angleDelta.x !== 0 || (wheel.modifiers & Qt.ShiftModifier);
            const bar = sideways ? across : down;
            wheel.accepted = bar.size < 1;
            root.scroll(bar, bar.position - (wheel.angleDelta.x || wheel.angleDelta.y) / 120 * bar.size / 6);
        }
    }
    ThinScrollBar {
        id: across

        anchors.bottom: parent.bottom
        orientation: Qt.Horizontal
        size: Math.min(1, root.width / Math.max(1, root.mapWidth))
        width: root.width
    }
    ThinScrollBar {
        id: down

        anchors.right: parent.right
        height: root.height
        orientation: Qt.Vertical
        size: Math.min(1, root.height / Math.max(1, root.mapHeight))
    }
}

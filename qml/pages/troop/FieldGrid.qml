pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The cells of a field, its terrain and those who stand on it.
Rectangle {
    id: root

    required property FieldPainter painter
    required property int cell
    // The movement cost that the brush paints.
    required property int cost
    // The key of the hazard that it paints, or blank.
    required property string hazard

    property point cursor

    function cellAt(x: real, y: real): point {
        return Qt.point(Math.max(0, Math.min(painter.columnCount - 1, Math.floor(x / cell))), Math.max(0, Math.min(painter.rowCount - 1, Math.floor(y / cell))));
    }
    function stepOf(event: KeyEvent): point {
        return Qt.point((event.key === Qt.Key_Right) - (event.key === Qt.Key_Left), (event.key === Qt.Key_Down) - (event.key === Qt.Key_Up));
    }
    function paintTo(goal: point, clears: bool) {
        painter.paint(cursor.x, cursor.y, goal.x, goal.y, clears ? 1 : cost, clears ? "" : hazard);
        cursor = goal;
    }

    Accessible.name: qsTr("Field, column %1, row %2").arg(cursor.x + 1).arg(cursor.y + 1)
    Accessible.role: Accessible.Canvas
    activeFocusOnTab: true
    color: Theme.window
    height: painter.rowCount * cell + 1
    objectName: "fieldGrid"
    width: painter.columnCount * cell + 1

    Keys.onPressed: event => {
        const step = stepOf(event);
        event.accepted = step.x !== 0 || step.y !== 0;
        cursor = cellAt((cursor.x + step.x) * cell, (cursor.y + step.y) * cell);
    }
    Keys.onSpacePressed: {
        painter.beginStroke();
        paintTo(cursor, false);
    }

    Repeater {
        model: root.painter.patches

        Rectangle {
            id: patch

            required property var entry

            color: entry.cost === 0 ? Theme.faint : entry.hazard ? Qt.alpha(entry.color, 0.55) : Qt.rgba(Theme.accent.r, Theme.accent.g, Theme.accent.b, Math.min(0.6, 0.1 + entry.cost * 0.07))
            height: entry.height * root.cell
            width: entry.width * root.cell
            x: entry.column * root.cell
            y: entry.row * root.cell

            Caption {
                color: Theme.text
                elide: Text.ElideRight
                text: [patch.entry.hazard, patch.entry.cost > 1 ? patch.entry.cost : ""].filter(Boolean).join(" · ")
                width: patch.width - 6
                x: 4
                y: 2
            }
        }
    }
    Repeater {
        model: root.painter.columnCount + 1

        Rectangle {
            required property int index

            color: Theme.line
            height: root.height
            width: 1
            x: index * root.cell
        }
    }
    Repeater {
        model: root.painter.rowCount + 1

        Rectangle {
            required property int index

            color: Theme.line
            height: 1
            width: root.width
            y: index * root.cell
        }
    }
    MouseArea {
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        anchors.fill: parent
        cursorShape: Qt.CrossCursor
        preventStealing: true

        onPositionChanged: event => root.paintTo(root.cellAt(event.x, event.y), (pressedButtons & Qt.RightButton) !== 0)
        onPressed: event => {
            root.forceActiveFocus();
            root.cursor = root.cellAt(event.x, event.y);
            root.painter.beginStroke();
            root.paintTo(root.cursor, event.button === Qt.RightButton);
        }
    }
    Rectangle {
        border.color: Theme.accent
        color: "transparent"
        height: root.cell + 1
        visible: root.activeFocus
        width: height
        x: root.cursor.x * root.cell
        y: root.cursor.y * root.cell
    }
    Repeater {
        model: root.painter.rows

        Thumbnail {
            id: token

            required property var entry
            required property int index

            readonly property color ink: entry.isHero ? Theme.link : Theme.bad

            Accessible.name: qsTr("%1, column %2, row %3").arg(entry.name).arg(entry.column + 1).arg(entry.row + 1)
            Accessible.role: Accessible.Graphic
            activeFocusOnTab: true
            border.color: activeFocus ? Theme.accent : ink
            color: Theme.wash(ink)
            objectName: (entry.isHero ? "heroToken:" : "enemyToken:") + entry.index
            opacity: entry.placed || activeFocus ? 1 : 0.6
            size: root.cell - 3
            source: entry.image
            title: entry.name
            x: entry.column * root.cell + 2
            y: entry.row * root.cell + 2

            Keys.onPressed: event => {
                const step = root.stepOf(event);
                event.accepted = step.x !== 0 || step.y !== 0;
                if (event.accepted) {
                    root.painter.beginStroke();
                    root.painter.place(index, entry.column + step.x, entry.row + step.y);
                }
            }

            MouseArea {
                anchors.fill: parent
                cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
                preventStealing: true

                onPositionChanged: event => {
                    const at = mapToItem(root, event.x, event.y);
                    const goal = root.cellAt(at.x, at.y);
                    root.painter.place(token.index, goal.x, goal.y);
                }
                onPressed: {
                    token.forceActiveFocus();
                    root.painter.beginStroke();
                }
            }
        }
    }
}

import QtQuick

// A strip or a square of a colour picker. `mark` and `moved` are in fractions of its size.
Rectangle {
    id: root

    property point mark

    signal grabbed
    signal moved(real across, real down)

    function report(mouse: MouseEvent) {
        moved(Math.max(0, Math.min(1, mouse.x / width)), Math.max(0, Math.min(1, mouse.y / height)));
    }

    implicitHeight: 14
    implicitWidth: 220

    Rectangle {
        border.color: "white"
        border.width: 2
        color: "transparent"
        height: 12
        radius: 6
        width: 12
        x: root.mark.x * root.width - 6
        y: root.mark.y * root.height - 6
        z: 1
    }
    MouseArea {
        anchors.fill: parent
        preventStealing: true

        onPositionChanged: mouse => root.report(mouse)
        onPressed: mouse => {
            root.grabbed();
            root.report(mouse);
        }
    }
}

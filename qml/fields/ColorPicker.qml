pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Flyout {
    id: root

    required property ScalarNode node
    required property color value

    // A grey has no hue of its own, so the last one chosen is kept.
    property real hue: 0

    function choose(saturation: real, brightness: real, opacity: real) {
        const digits = Qt.hsva(hue, saturation, brightness, opacity).toString().slice(1);
        node.enter("#" + digits.slice(-6) + digits.slice(0, -6));
    }

    padding: 12

    onAboutToShow: hue = Math.max(0, value.hsvHue)
    onClosed: node.endGesture()

    Column {
        spacing: 10

        Row {
            spacing: 5

            Repeater {
                model: Theme.swatches

                PushButton {
                    id: swatch

                    required property var modelData

                    height: 20
                    horizontalPadding: 0
                    objectName: "swatch:" + text
                    text: modelData.name
                    width: 20

                    // The opacity stays as it was.
                    onClicked: {
                        root.node.beginGesture();
                        root.node.enter(modelData.code + root.node.text.slice(7));
                        root.close();
                    }

                    contentItem: Rectangle {
                        border.color: swatch.hovered || swatch.visualFocus ? Theme.accent : Theme.faint
                        border.width: swatch.visualFocus ? 2 : 1
                        color: swatch.modelData.code
                        radius: 4
                    }
                }
            }
        }
        ColorStrip {
            implicitHeight: 140
            mark: Qt.point(root.value.hsvSaturation, 1 - root.value.hsvValue)
            objectName: "colorSquare"

            onGrabbed: root.node.beginGesture()
            onMoved: (across, down) => root.choose(across, 1 - down, root.value.a)

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: "white" }
                GradientStop { position: 1; color: Qt.hsva(root.hue, 1, 1, 1) }
            }

            Rectangle {
                anchors.fill: parent

                gradient: Gradient {
                    GradientStop { position: 0; color: "transparent" }
                    GradientStop { position: 1; color: "black" }
                }
            }
        }
        ColorStrip {
            mark: Qt.point(root.hue, 0.5)

            onGrabbed: root.node.beginGesture()
            onMoved: across => {
                root.hue = across;
                root.choose(root.value.hsvSaturation, root.value.hsvValue, root.value.a);
            }

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: "red" }
                GradientStop { position: 1 / 6; color: "yellow" }
                GradientStop { position: 2 / 6; color: "lime" }
                GradientStop { position: 3 / 6; color: "cyan" }
                GradientStop { position: 4 / 6; color: "blue" }
                GradientStop { position: 5 / 6; color: "magenta" }
                GradientStop { position: 1; color: "red" }
            }
        }
        ColorStrip {
            mark: Qt.point(root.value.a, 0.5)

            onGrabbed: root.node.beginGesture()
            onMoved: across => root.choose(root.value.hsvSaturation, root.value.hsvValue, across)

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: Theme.line }
                GradientStop { position: 1; color: Qt.rgba(root.value.r, root.value.g, root.value.b, 1) }
            }
        }
        ValueBox {
            focus: true
            font.family: Theme.monoFamily
            node: root.node
            objectName: "colorCode"
            width: 220

            onAccepted: root.hue = root.value.hsvHue < 0 ? root.hue : root.value.hsvHue
        }
        ProblemNote {
            node: root.node
            width: 220
        }
    }
}

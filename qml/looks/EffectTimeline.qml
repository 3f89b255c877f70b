pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// An animation at the playhead, a track for each effect, and the fields of the selected one.
Column {
    id: root

    required property Editor editor
    required property ListNode list

    readonly property real labelWidth: 114
    readonly property var effects: list.rows
    property int chosen: 0
    property int playhead: 8
    readonly property StructNode selected: effectAt(Math.min(chosen, list.count - 1))
    readonly property int lastFrame: {
        const amount = (index, key) => Number((effectAt(index)?.fieldNode(key) as ScalarNode)?.text ?? 0);
        let last = 0;
        for (let index = 0; index < list.count; ++index)
            last = Math.max(last, amount(index, "start") + amount(index, "frames"));
        return last;
    }
    // The number of frames that the ruler shows, frozen during a drag.
    property int heldSpan: 0
    readonly property int span: heldSpan || Math.max(60, Math.ceil(lastFrame * 1.1 / 30) * 30)
    readonly property real pixelsEach: (width - labelWidth - 12) / span

    function effectAt(index: int): StructNode {
        return effects.data(effects.index(index, 0), Qt.UserRole) as StructNode;
    }

    spacing: 10

    LookView {
        Accessible.name: qsTr("The animation at the playhead")
        Accessible.role: Accessible.Graphic
        form: root.editor.form
        frame: ruler.frame
        height: Math.round(width / root.editor.preview.aspect)
        objectName: "pagePicture"
        runner: root.editor.preview.runner
        width: Math.min(root.width, 260 * root.editor.preview.aspect)
    }
    Card {
        height: lanes.height + 10
        width: root.width

        Column {
            id: lanes

            width: root.width
            y: 4

            FrameRuler {
                id: ruler

                frame: Math.min(root.playhead, root.span)
                labelWidth: root.labelWidth
                pixelsEach: root.pixelsEach
                span: root.span
                width: root.width

                onMoved: frame => root.playhead = frame
            }
            Repeater {
                id: tracks

                model: root.list.rows

                EffectTrack {
                    labelWidth: root.labelWidth
                    list: root.list
                    pixelsEach: root.pixelsEach
                    selected: node === root.selected
                    width: root.width

                    onChosen: root.chosen = index
                    onDraggingChanged: root.heldSpan = dragging ? root.span : 0
                    onNeighbourWanted: step => tracks.itemAt(index + step)?.forceActiveFocus()
                }
            }
        }
        Rectangle {
            color: Theme.accent
            height: lanes.height - 14
            width: 1
            x: root.labelWidth + ruler.frame * root.pixelsEach
            y: 18
        }
    }
    Item {
        height: adder.height
        width: root.width

        Caption {
            anchors.verticalCenter: parent.verticalCenter
            objectName: "animationLength"
            text: root.list.count > 0 ? qsTr("%1 frames, %2 s. Drag a bar, or its end.").arg(root.lastFrame).arg((root.lastFrame / 60).toFixed(2)) : qsTr("Add particles, a flash or a sound.")
            width: adder.x - Theme.gap
        }
        AddPartButton {
            id: adder

            list: root.list
            x: root.width - width
        }
    }
    PartDetails {
        list: root.list
        selected: root.selected
        width: root.width
    }
}

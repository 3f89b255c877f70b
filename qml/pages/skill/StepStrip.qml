pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// A timeline of the steps. Scrubbing it shows the stage at that frame.
Column {
    id: root

    required property StepTimeline timeline

    // Each step gets this width on top of its share of the time, so that an instant step is still visible.
    readonly property real minWidth: Math.min(16, strip.width / 2 / Math.max(1, timeline.rows.count))
    readonly property real frameWidth: (strip.width - minWidth * timeline.rows.count) / Math.max(1, timeline.length)
    readonly property bool shown: timeline.frame >= 0

    function frameAt(x: real): int {
        const span = Array.from(strip.children).filter(child => child.entry && (child.x <= x || child.entry.step === 0)).pop();
        return Math.max(0, span.entry.start + Math.round(x < span.x ? (x - span.x) / frameWidth : span.entry.frames * Math.min(1, (x - span.x) / span.width)));
    }
    function seek(frame: int) {
        player.stop();
        timeline.frame = Math.max(0, frame);
    }
    function play() {
        if (player.running) {
            player.stop();
            return;
        }
        seek(timeline.frame < timeline.length ? timeline.frame : 0);
        player.from = timeline.frame;
        player.start();
    }

    spacing: 6

    NumberAnimation {
        id: player

        duration: Math.max(1, (root.timeline.length - from) * 1000 / 60)
        property: "frame"
        target: root.timeline
        to: root.timeline.length
    }
    Paragraph {
        height: Math.max(30, implicitHeight)
        objectName: "timelineTrouble"
        text: root.timeline.trouble
        width: root.width
    }
    Row {
        spacing: 6
        visible: root.timeline.rows.count > 0

        PushButton {
            id: playButton

            height: 30
            horizontalPadding: 0
            objectName: "playSteps"
            text: player.running ? qsTr("Pause") : qsTr("Play")
            width: Math.max(50, implicitWidth + 8)

            onClicked: root.play()
        }
        Item {
            id: strip

            // Where the first step starts.
            property real lead

            Accessible.description: qsTr("Left and Right move a frame, and Escape closes the stage.")
            Accessible.name: qsTr("Timeline")
            Accessible.role: Accessible.Slider
            activeFocusOnTab: true
            height: 30
            objectName: "stepStrip"
            width: root.width - playButton.width - clock.width - 12

            Keys.onEscapePressed: {
                player.stop();
                root.timeline.frame = -1;
            }
            Keys.onLeftPressed: event => root.seek(root.timeline.frame - (event.modifiers & Qt.ShiftModifier ? 10 : 1))
            Keys.onRightPressed: event => root.seek(root.timeline.frame + (event.modifiers & Qt.ShiftModifier ? 10 : 1))
            Keys.onSpacePressed: root.play()

            Rectangle {
                color: Theme.raised
                height: strip.height
                radius: 4
                width: strip.lead - 2

                Caption {
                    height: strip.height
                    text: qsTr("Start")
                    visible: strip.lead > 44
                    x: 8
                }
            }
            Repeater {
                model: root.timeline.rows

                Item {
                    id: span

                    required property var entry

                    readonly property color ink: entry.group === "Effects" ? Theme.bad : entry.group === "Show" ? Theme.link : Theme.good
                    readonly property bool running: root.timeline.step === entry.step

                    height: strip.height
                    objectName: "span:" + entry.step
                    width: root.minWidth + entry.frames * root.frameWidth
                    x: entry.step * root.minWidth + entry.start * root.frameWidth

                    Component.onCompleted: if (entry.step === 0) strip.lead = Qt.binding(() => span.x)

                    Rectangle {
                        anchors.fill: parent
                        anchors.rightMargin: 2
                        border.color: span.running ? span.ink : "transparent"
                        color: Theme.wash(span.ink)
                        radius: 4
                    }
                    Caption {
                        anchors.fill: parent
                        color: span.ink
                        horizontalAlignment: Text.AlignHCenter
                        text: span.width > 40 ? span.entry.label : span.entry.step + 1
                    }
                    HoverHandler {
                        id: hover
                    }
                    HintArea {
                        text: qsTr("%1\nFrom frame %2, for %3").arg(span.entry.summary).arg(span.entry.start).arg(span.entry.frames)
                        wanted: hover.hovered && !mouse.pressed
                    }
                    Rectangle {
                        color: Theme.accent
                        height: span.height + 6
                        radius: 1
                        visible: span.running
                        width: 2
                        x: (span.width - 2) * (root.timeline.frame - span.entry.start) / Math.max(1, span.entry.frames)
                        y: -3
                    }
                }
            }
            FocusRing {
                anchors.margins: -2
                visible: strip.activeFocus && !root.shown
            }
            MouseArea {
                id: mouse

                anchors.fill: parent
                cursorShape: Qt.SizeHorCursor
                preventStealing: true

                onPositionChanged: event => root.seek(root.frameAt(event.x))
                onPressed: event => {
                    strip.forceActiveFocus();
                    root.seek(root.frameAt(event.x));
                }
            }
        }
        Caption {
            id: clock

            height: 30
            horizontalAlignment: Text.AlignRight
            objectName: "timelineClock"
            text: qsTr("%1 s").arg(((root.shown ? root.timeline.frame : root.timeline.length) / 60).toFixed(2))
            width: 40
        }
    }
    StageView {
        Accessible.name: qsTr("The stage at this frame")
        Accessible.role: Accessible.Graphic
        enabled: false
        height: Math.round(width / root.timeline.aspect)
        objectName: "timelineStage"
        runner: root.timeline.runner
        visible: root.shown
        width: Math.min(root.width, 230 * root.timeline.aspect)
        x: (root.width - width) / 2
    }
    PushButton {
        flat: true
        height: 22
        objectName: "closeTimelineStage"
        text: qsTr("Close the stage")
        visible: root.shown
        x: (root.width - width) / 2

        onClicked: {
            player.stop();
            root.timeline.frame = -1;
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Battlewright

// One measure of a fight: a dot on a track, on which the goal is a band.
RowLayout {
    id: root

    required property var reading

    readonly property color ink: reading.missed ? Theme.bad : reading.bounds ? Theme.good : Theme.dim

    Accessible.name: reading.sentence
    Accessible.role: Accessible.StaticText
    spacing: Theme.gap

    Caption {
        Layout.preferredWidth: 50
        text: root.reading.label
    }
    PlainText {
        Layout.preferredWidth: 44
        color: root.reading.missed ? Theme.bad : Theme.text
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignRight
        text: root.reading.value
    }
    Rectangle {
        id: track

        Layout.fillWidth: true
        Layout.leftMargin: 4
        color: Theme.line
        implicitHeight: 6
        radius: 3

        Rectangle {
            color: Theme.good
            height: track.height
            opacity: 0.4
            radius: 3
            visible: root.reading.bounds !== ""
            width: Math.max(3, track.width * (root.reading.to - root.reading.from))
            x: track.width * root.reading.from
        }
        Rectangle {
            color: root.ink
            height: 12
            radius: 6
            visible: root.reading.at >= 0
            width: 12
            x: track.width * root.reading.at - 6
            y: -3
        }
    }
    Caption {
        Layout.leftMargin: 4
        Layout.preferredWidth: 78
        text: root.reading.bounds
    }
}

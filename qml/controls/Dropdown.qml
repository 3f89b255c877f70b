import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// A button that shows a value and opens something to change it: a box in a form, or a tinted chip in a sentence.
T.AbstractButton {
    id: root

    property bool compact: false
    property color ink: Theme.link
    property bool faulty: false
    property bool muted: false
    property string picture
    property color swatch: "transparent"
    property bool showsSwatch: false
    property string hint

    Accessible.description: hint
    Accessible.role: Accessible.ComboBox
    focusPolicy: Qt.StrongFocus
    horizontalPadding: !compact ? 9 : showsSwatch ? 4 : 8
    hoverEnabled: true
    implicitHeight: compact ? Theme.chipHeight : Theme.controlHeight
    implicitWidth: implicitContentWidth + leftPadding + rightPadding

    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        readonly property color resting: root.compact ? Theme.wash(root.faulty ? Theme.bad : root.ink) : Theme.raised

        border.color: root.activeFocus ? Theme.accent : root.faulty ? Theme.bad : "transparent"
        color: root.hovered ? Theme.hovered(resting) : resting
        radius: Theme.radius
    }
    contentItem: RowLayout {
        spacing: 6

        Thumbnail {
            size: 20
            source: root.picture
            visible: root.picture !== ""
        }
        Rectangle {
            border.color: Theme.faint
            color: root.swatch
            implicitHeight: 14
            implicitWidth: 26
            radius: 3
            visible: root.showsSwatch
        }
        PlainText {
            Layout.fillWidth: true
            color: root.compact ? (root.faulty ? Theme.bad : root.ink) : root.muted ? Theme.dim : Theme.text
            font.weight: root.compact ? Font.Medium : Font.Normal
            text: root.text
            visible: text !== "" || !root.compact
        }
        Icon {
            name: "down"
            visible: !root.compact
        }
    }

    HintArea {
        text: root.hint
        wanted: root.compact && root.hovered && !root.down
    }
}

import QtQuick
import QtQuick.Templates as T
import Battlewright

// Raised by default; `primary` is the amber one, `flat` is amber text alone, and a checked one is tinted.
T.Button {
    id: root

    property bool primary: false
    property string hint

    Accessible.description: hint
    Accessible.name: text
    focusPolicy: Qt.TabFocus
    horizontalPadding: flat ? 6 : 13
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    opacity: enabled ? 1 : 0.4

    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        readonly property color resting: root.primary ? Theme.accent : root.checked ? Theme.wash(Theme.accent) : Theme.raised

        color: root.down ? Qt.darker(resting, 1.15) : !root.hovered || root.flat ? resting : root.primary ? Qt.lighter(resting, 1.1) : Theme.hovered(resting)
        radius: Theme.radius
        visible: !root.flat || root.hovered || root.visualFocus

        FocusRing {
            border.color: root.primary ? Theme.text : Theme.accent
            visible: root.visualFocus
        }
    }
    contentItem: PlainText {
        color: root.primary ? Theme.accentInk : root.flat || root.checked ? Theme.accent : Theme.text
        font.weight: root.primary ? Font.DemiBold : Font.Normal
        horizontalAlignment: Text.AlignHCenter
        text: root.text
    }

    HintArea {
        text: root.hint
        wanted: root.hovered && !root.down
    }
}

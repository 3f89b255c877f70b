import QtQuick
import QtQuick.Templates as T
import Battlewright

T.MenuItem {
    id: root

    property string keys: action?.shortcut ?? ""

    horizontalPadding: 10
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    objectName: "menu:" + (action?.objectName || text)
    opacity: enabled ? 1 : 0.4

    background: Rectangle {
        color: Theme.line
        radius: Theme.radius
        visible: root.highlighted
    }
    contentItem: PlainText {
        elide: Text.ElideMiddle
        rightPadding: keysLabel.width + Theme.gap
        text: root.text
    }

    Caption {
        id: keysLabel

        height: root.height
        text: root.subMenu ? "›" : root.keys
        x: root.width - width - root.rightPadding
    }
}

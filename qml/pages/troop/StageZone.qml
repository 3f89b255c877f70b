import QtQuick
import Battlewright

// Marks a part of the stage that something else will cover in the battle.
Rectangle {
    property alias text: label.text

    border.color: Theme.wash(Theme.text)
    color: Qt.rgba(Theme.window.r, Theme.window.g, Theme.window.b, Theme.light ? 0.6 : 0.45)
    radius: Theme.radius

    Caption {
        id: label

        anchors.centerIn: parent
        color: Theme.text
    }
}

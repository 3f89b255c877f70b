import QtQuick
import Battlewright

Rectangle {
    border.color: Theme.line
    color: Theme.panel
    radius: Theme.cardRadius
}

import QtQuick
import Battlewright

Caption {
    required property FormNode node
    property bool shown: true

    height: Theme.controlHeight
    leftPadding: text ? Theme.gap : 0
    text: shown ? node.unit : ""
}

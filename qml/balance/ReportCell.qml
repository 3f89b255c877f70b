import QtQuick
import Battlewright

// One cell of the report: text or a number with its goal under it, a heat map tile, or a percentage with its bar.
Item {
    id: root

    required property var cell
    property bool isFigure: false
    property bool isName: false
    property bool centred: false
    property bool wraps: false

    readonly property bool hasBar: cell.bar >= 0
    readonly property int alignment: centred ? Text.AlignHCenter : isFigure ? Text.AlignRight : Text.AlignLeft

    Rectangle {
        readonly property real heat: Math.max(0, root.cell.heat)
        readonly property color from: heat < 0.5 ? Theme.bad : Theme.accent
        readonly property color to: heat < 0.5 ? Theme.accent : Theme.good
        readonly property color mixed: Qt.tint(from, Qt.rgba(to.r, to.g, to.b, heat < 0.5 ? 2 * heat : 2 * heat - 1))

        anchors.fill: parent
        anchors.margins: 1
        border.color: Theme.text
        border.width: root.cell.marked ? 2 : 0
        color: Qt.rgba(mixed.r, mixed.g, mixed.b, 0.42)
        radius: 3
        visible: root.cell.heat >= 0
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.line
        height: 6
        radius: 3
        visible: root.hasBar
        width: root.width - 54
        x: 14

        Rectangle {
            color: Theme.accent
            height: 6
            radius: 3
            width: parent.width * Math.max(0, root.cell.bar)
        }
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - (root.isFigure ? 0 : Theme.gap)

        PlainText {
            color: root.cell.tone === "good" ? Theme.good : root.cell.tone === "bad" ? Theme.bad : root.cell.tone === "dim" ? Theme.dim : Theme.text
            elide: root.isName ? Text.ElideRight : Text.ElideMiddle
            font.pixelSize: root.cell.tone === "dim" || root.centred ? Theme.smallSize : Theme.textSize
            font.weight: root.isName || root.cell.marked ? Font.Medium : Font.Normal
            horizontalAlignment: root.alignment
            text: root.cell.text
            width: parent.width
        }
        Caption {
            font.pixelSize: Theme.smallSize - 1
            horizontalAlignment: root.alignment
            maximumLineCount: 2
            text: root.cell.aside
            visible: text !== ""
            width: parent.width
            wrapMode: root.wraps ? Text.Wrap : Text.NoWrap
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Battlewright

// A field's label, and two values of it.
RowLayout {
    id: root

    // {label, before, after}
    required property var change
    property color beforeColor: Theme.dim
    property color afterColor: Theme.good
    property string sign: "→"

    spacing: Theme.gap

    Paragraph {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: Math.round(root.width * 0.3)
        font.pixelSize: Theme.textSize
        text: root.change.label ?? ""
    }
    Paragraph {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: Math.round(root.width * 0.3)
        color: root.beforeColor
        elide: Text.ElideRight
        font.pixelSize: Theme.textSize
        maximumLineCount: 6
        text: root.change.before || "–"
    }
    PlainText {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 14
        color: Theme.faint
        text: root.sign
    }
    Paragraph {
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: true
        color: root.afterColor
        elide: Text.ElideRight
        font.pixelSize: Theme.textSize
        maximumLineCount: 6
        text: root.change.after || "–"
    }
}

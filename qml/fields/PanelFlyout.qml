import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// A Flyout that holds fields, and scrolls if there are many.
Flyout {
    default property alias fields: column.data
    readonly property real innerWidth: width - 28

    contentHeight: Math.min(column.implicitHeight, 520)
    padding: 0
    width: 400

    contentData: Flickable {
        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: column.implicitHeight

        ScrollBar.vertical: ThinScrollBar {}

        Column {
            id: column

            padding: 14
            spacing: 10
        }
    }
}

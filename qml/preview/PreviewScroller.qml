import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// A tab's scrolling column, which keeps the focus in view.
Flickable {
    id: root

    default property alias rows: column.data
    readonly property real rowWidth: column.width
    readonly property Item focused: Window.activeFocusItem

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.height

    ScrollBar.vertical: ThinScrollBar {}

    onFocusedChanged: {
        let holder = focused;
        while (holder && holder !== column)
            holder = holder.parent;
        if (!holder)
            return;
        const top = focused.mapToItem(column, 0, 0).y;
        contentY = Math.min(top, Math.max(contentY, top + focused.height - height));
    }

    Column {
        id: column

        bottomPadding: 4
        spacing: 6
        topPadding: 4
        width: root.width - 12
    }
}

import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// Scrolls to whatever takes the focus inside it.
Flickable {
    id: root

    readonly property Item focused: Window.activeFocusItem
    property Item wanted

    function holds(item: Item): bool {
        while (item && item !== contentItem)
            item = item.parent;
        return item !== null;
    }
    function showWanted() {
        if (!wanted || wanted === backdrop)
            return;
        const top = wanted.mapToItem(contentItem, 0, 0).y;
        const bottom = top + wanted.height;
        if (top >= contentY && bottom <= contentY + height)
            return;
        // Leaves room below the control for its help and its problems.
        const goal = top < contentY ? top - 40 : Math.min(top - 40, bottom + 80 - height);
        contentY = Math.max(0, Math.min(goal, contentHeight - height));
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    objectName: "pageScroller"

    ScrollBar.vertical: ThinScrollBar {}

    onFocusedChanged: {
        if (holds(focused)) {
            wanted = focused;
            Window.window.update();
        }
    }

    // A new field has no position until the next frame is laid out. Any later, the page would move under a drag.
    Connections {
        function onAfterAnimating() {
            root.showWanted();
            root.wanted = null;
        }

        enabled: root.wanted !== null
        target: root.Window.window
    }
    MouseArea {
        id: backdrop

        height: Math.max(root.height, root.contentHeight)
        width: root.width

        onClicked: forceActiveFocus()
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// Goes to any record, field, text or command. The commands are whatever the menus hold as it opens.
Flyout {
    id: root

    required property Finder finder
    required property FindActions actions
    required property MenuBar menus

    property var rows: []
    property var commands: []
    property var found: []

    function gather(menu: T.Menu, place: string) {
        for (let index = 0; index < menu.count; ++index) {
            const row = menu.itemAt(index) as MenuRow;
            if (!row || !row.enabled || row.action === actions.goTo)
                continue;
            if (row.subMenu) {
                gather(row.subMenu, place + " › " + row.subMenu.title);
            } else {
                commands.push({ "key": "", "label": row.text, "detail": place, "keys": row.keys, "row": rows.length });
                rows.push(row);
            }
        }
    }
    function search() {
        found = finder.search(box.text, commands);
        list.currentIndex = 0;
    }
    function pick(index: int) {
        const option = found[index];
        if (!option)
            return;
        close();
        if (option.path) {
            actions.jumping();
            finder.go(option.path);
        } else if (rows[option.row].action) {
            rows[option.row].action.trigger();
        } else {
            rows[option.row].triggered();
        }
    }

    margins: 0
    objectName: "goToPrompt"
    width: 560
    x: Math.round(((parent?.width ?? 0) - width) / 2)
    y: -44 // Covers the top bar's search box.

    onAboutToShow: {
        rows = [];
        commands = [];
        for (let index = 0; index < menus.count; ++index)
            gather(menus.menuAt(index), menus.menuAt(index).title.replace("&", ""));
        box.clear();
        search();
    }
    onClosed: found = []

    ColumnLayout {
        anchors.fill: parent
        spacing: 6

        Keys.onDownPressed: list.incrementCurrentIndex()
        Keys.onEnterPressed: root.pick(list.currentIndex)
        Keys.onReturnPressed: root.pick(list.currentIndex)
        Keys.onUpPressed: list.decrementCurrentIndex()

        TextBox {
            id: box

            Accessible.name: root.actions.goTo.text
            Layout.fillWidth: true
            focus: true
            implicitHeight: 32
            objectName: "goToSearch"
            placeholderText: qsTr("A record, a field, a command or any text, such as “wolf money”")

            onTextEdited: root.search()
        }
        ListView {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count, 11.5) * 39
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
            clip: true
            highlightMoveDuration: 0
            keyNavigationWraps: true
            model: root.found

            ScrollBar.vertical: ThinScrollBar {}
            delegate: PickerRow {
                required property int index
                required property var modelData

                highlighted: ListView.isCurrentItem
                mark: "›"
                option: modelData
                pictures: true
                width: list.width

                onClicked: root.pick(index)
            }
        }
        Paragraph {
            Layout.fillWidth: true
            Layout.margins: 6
            text: list.count > 0 ? "" : qsTr("Nothing matches. Try part of a name, a tag, a field's label or a line of dialogue.")
        }
    }
    Connections {
        function onTriggered() {
            root.open();
        }

        target: root.actions.goTo
    }
}

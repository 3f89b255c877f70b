pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// The table's header and cells. The first column stays in view, and only the rows in view exist.
FocusScope {
    id: root

    required property TableGrid grid
    required property TableCommands edits
    required property Commands commands

    readonly property var columns: grid.columns.shown
    readonly property int rowHeight: 28
    readonly property real frozenWidth: columns[0]?.width ?? 0
    readonly property string foretold: editor.foretold

    signal formulaWanted(var column)

    // A column's left edge, in the coordinates of the scrolled content.
    function leftOf(column: int): real {
        return column === 0 ? view.contentX : columns[column]?.x ?? 0;
    }
    function columnAt(x: real): int {
        const found = x < view.contentX + frozenWidth ? 0 : columns.findIndex(column => x < column.x + column.width);
        return found < 0 ? columns.length - 1 : found;
    }
    function bringIntoView(cell: point) {
        const top = cell.y * rowHeight;
        const column = columns[cell.x];
        if (view.height <= 0 || !column)
            return;
        view.contentY = Math.max(0, Math.min(top, Math.max(view.contentY, top + rowHeight + 10 - view.height)));
        if (cell.x > 0)
            view.contentX = Math.min(column.x - frozenWidth, Math.max(view.contentX, column.x + column.width + 10 - view.width));
    }
    function go(rows: int, across: int, extend: bool) {
        const from = extend ? grid.corner : grid.current;
        grid.moveTo(from.y + rows, from.x + across, extend);
        bringIntoView(grid.corner);
    }
    // `typed` replaces the cell's text; blank keeps it.
    function edit(typed: string) {
        bringIntoView(grid.current);
        const way = edits.way();
        if (way === TableCommands.Type || way === TableCommands.Pick)
            editor.begin(way === TableCommands.Pick, typed);
        else if (way === TableCommands.Switch && !typed)
            edits.flip();
        else if (way === TableCommands.Page && !typed)
            edits.openPage();
        else if (way === TableCommands.Formula && !typed)
            formulaWanted(columns[grid.current.x]);
    }
    function openMenu() {
        menu.popup(view.contentItem, editor.x + 20, editor.y + rowHeight);
    }
    function commandFor(event: KeyEvent): var {
        const shift = (event.modifiers & Qt.ShiftModifier) !== 0;
        const control = (event.modifiers & Qt.ControlModifier) !== 0;
        const far = 1000000;
        const stride = control ? far : 1;
        const page = Math.max(1, Math.floor(view.height / rowHeight) - 1);
        const key = event.key;
        if (event.modifiers & Qt.AltModifier)
            return key === Qt.Key_Down ? () => header.openMenu(grid.current.x) : null;
        const moves = {
            [Qt.Key_Up]: [-stride, 0],
            [Qt.Key_Down]: [stride, 0],
            [Qt.Key_Left]: [0, -stride],
            [Qt.Key_Right]: [0, stride],
            [Qt.Key_PageUp]: [-page, 0],
            [Qt.Key_PageDown]: [page, 0],
            [Qt.Key_Home]: [control ? -far : 0, -far],
            [Qt.Key_End]: [control ? far : 0, far]
        };
        if (moves[key])
            return () => go(moves[key][0], moves[key][1], shift);
        if (key === Qt.Key_Menu || (shift && key === Qt.Key_F10))
            return openMenu;
        if (control) {
            return shift ? null : {
                [Qt.Key_A]: () => grid.selectAll(),
                [Qt.Key_Space]: () => grid.selectColumn(grid.current.x),
                [Qt.Key_C]: () => edits.copy(),
                [Qt.Key_X]: () => {
                    edits.copy();
                    edits.clear();
                },
                [Qt.Key_V]: () => edits.paste(),
                [Qt.Key_D]: () => edits.fillDown(),
                [Qt.Key_Return]: () => edits.openPage()
            }[key];
        }
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_F2, Qt.Key_Space].includes(key))
            return () => edit("");
        if (key === Qt.Key_Delete || key === Qt.Key_Backspace)
            return () => edits.clear();
        const text = event.text;
        return text > " " ? () => edit(text) : null;
    }

    Accessible.name: commands.kind.plural
    Accessible.role: Accessible.Table
    activeFocusOnTab: true
    clip: true
    objectName: "table"

    Keys.onPressed: event => {
        const command = editor.typing ? null : commandFor(event);
        event.accepted = !!command;
        if (command)
            command();
    }
    // Ctrl+D would otherwise duplicate the record.
    Keys.onShortcutOverride: event => event.accepted = !editor.typing && !!commandFor(event)

    Item {
        id: keys

        focus: true
        objectName: "tableCells"
    }
    CellHeader {
        id: header

        grid: root.grid
        scrolled: view.contentX
        width: root.width

        onColumnTouched: {
            editor.leave();
            keys.forceActiveFocus();
        }
        onFormulaWanted: column => root.formulaWanted(column)
    }
    Flickable {
        id: view

        readonly property int firstRow: Math.max(0, Math.floor(contentY / root.rowHeight))

        anchors.fill: parent
        anchors.topMargin: header.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: root.grid.rowCount * root.rowHeight + 10
        contentWidth: root.grid.columns.width + 10
        pixelAligned: true

        ScrollBar.horizontal: ThinScrollBar {}
        ScrollBar.vertical: ThinScrollBar {}
        onHeightChanged: root.bringIntoView(root.grid.current)

        Repeater {
            id: rows

            model: Math.max(0, Math.ceil(view.height / root.rowHeight) + 1)

            CellRow {
                required property int index

                columns: root.columns
                grid: root.grid
                height: root.rowHeight
                // Rows are recycled: one that scrolls out at one end is reused at the other, so the rest keep their
                // cells.
                row: index + Math.ceil((view.firstRow - index) / Math.max(1, rows.count)) * rows.count
                scrolled: view.contentX
                width: Math.max(view.contentWidth, view.width)
                y: row * height
            }
        }
        MouseArea {
            id: pointer

            function pointAt(mouse: MouseEvent, extend: bool) {
                root.grid.moveTo(Math.floor(mouse.y / root.rowHeight), root.columnAt(mouse.x), extend);
            }

            acceptedButtons: Qt.LeftButton | Qt.RightButton
            height: root.grid.rowCount * root.rowHeight
            preventStealing: true
            width: view.contentWidth

            onClicked: mouse => {
                if (mouse.button === Qt.RightButton)
                    menu.popup(pointer, mouse.x, mouse.y);
            }
            onDoubleClicked: root.edit("")
            onPositionChanged: mouse => {
                if (!(pressedButtons & Qt.LeftButton) || editor.typing)
                    return;
                pointAt(mouse, true);
                root.bringIntoView(root.grid.corner);
            }
            onPressed: mouse => {
                editor.leave();
                keys.forceActiveFocus();
                const range = root.grid.range;
                const row = Math.floor(mouse.y / root.rowHeight) - range.y;
                const column = root.columnAt(mouse.x) - range.x;
                if (mouse.button === Qt.LeftButton || row < 0 || row >= range.height || column < 0 || column >= range.width)
                    pointAt(mouse, (mouse.modifiers & Qt.ShiftModifier) !== 0);
            }
        }
        CellEditor {
            id: editor

            edits: root.edits
            height: root.rowHeight
            label: root.columns[root.grid.current.x]?.label ?? ""
            project: root.commands.project
            room: view.contentX + view.width - x
            width: root.columns[root.grid.current.x]?.width ?? 0
            x: root.leftOf(root.grid.current.x)
            y: root.grid.current.y * root.rowHeight

            onEnded: (rows, across) => {
                keys.forceActiveFocus();
                if (root.grid.range.width * root.grid.range.height === 1 && (rows || across))
                    root.go(rows, across, false);
            }
        }
    }
    BarMenu {
        id: menu

        margins: Theme.gap
        width: 240

        MenuRow { keys: "Ctrl+C"; text: qsTr("Copy"); onTriggered: root.edits.copy() }
        MenuRow { keys: "Ctrl+V"; text: qsTr("Paste"); onTriggered: root.edits.paste() }
        MenuRow { keys: "Ctrl+D"; text: qsTr("Fill down"); onTriggered: root.edits.fillDown() }
        MenuRow { keys: "Delete"; text: qsTr("Clear"); onTriggered: root.edits.clear() }
        MenuGap {}
        MenuRow { keys: "Ctrl+Enter"; text: qsTr("Show on its page"); onTriggered: root.edits.openPage() }
        MenuRow { action: root.commands.duplicate; keys: "" }
        MenuRow { action: root.commands.find.tags }
        MoveMenu { actions: root.commands.move; showsKeys: false }
        MenuRow { action: root.commands.remove }
    }
    Connections {
        property point last

        function onNamingWanted() {
            root.edit("");
        }
        function onRangeChanged() {
            const current = root.grid.current;
            if (current.x !== last.x || current.y !== last.y)
                root.bringIntoView(current);
            last = current;
        }
        function onRowsChanged() {
            view.returnToBounds();
        }

        target: root.grid
    }
}

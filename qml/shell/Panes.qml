pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// Kinds, records, the page and the preview, at the sizes that they last had.
Splitter {
    id: root

    required property Editor editor
    required property Commands commands

    // The page and the preview share what the lists leave, so that both grow with the window.
    property int previewPercent: 59

    // A table takes the place of the list and the page, and all the room that the preview can spare.
    readonly property bool tabled: editor.sheets.grid.shown
    readonly property var kind: editor.selection.kind
    // So do a screen and a sequence, whose pages have the stage on them.
    readonly property bool wantsRoom: tabled || kind.key === "screens" || kind.key === "sequences" || kind.key === "languages"
    readonly property real shared: width - sideBar.width - recordPane.width
    // SplitView lets panes run past its edge, so each is held to what the narrowest page and three handles leave.
    readonly property real besidePage: width - pageColumn.SplitView.minimumWidth - 3
    readonly property real listRoom: besidePage - preview.SplitView.minimumWidth

    function arrange(size: var, room: real) {
        sideBar.SplitView.preferredWidth = size("sideBar", 140);
        recordPane.SplitView.preferredWidth = size("records", room < 1500 ? 180 : 208);
        problems.SplitView.preferredHeight = size("problems", 190);
        previewPercent = size("previewPercent", room < 1500 ? 55 : 59);
        sharePreview();
    }
    function sharePreview() {
        preview.SplitView.preferredWidth = Qt.binding(() => wantsRoom ? preview.SplitView.minimumWidth : Math.min(Math.round(shared * previewPercent / 100), besidePage - sideBar.width - recordPane.width));
    }
    function remember() {
        previewPercent = Math.round(preview.width * 100 / shared);
        editor.remember("panes/sideBar", sideBar.width);
        editor.remember("panes/records", recordPane.width);
        editor.remember("panes/previewPercent", previewPercent);
    }

    // These are not Shortcuts, so that a text box, a list item or a table gets the keys first.
    Keys.onPressed: event => {
        const copies = event.key === Qt.Key_C;
        event.accepted = event.modifiers === Qt.ControlModifier && (copies || event.key === Qt.Key_V);
        if (event.accepted)
            (copies ? commands.reuse.copy : commands.reuse.paste).trigger();
    }
    onResizingChanged: if (!resizing && !wantsRoom) remember()
    onWantsRoomChanged: sharePreview()

    SideBar {
        id: sideBar

        SplitView.maximumWidth: Math.max(SplitView.minimumWidth, Math.min(220, root.listRoom - recordPane.SplitView.minimumWidth))
        SplitView.minimumWidth: 110
        objectName: "sideBar"
        selection: root.editor.selection

        onPicked: balancePage.report.shown = false
    }
    RecordPane {
        id: recordPane

        SplitView.maximumWidth: Math.max(SplitView.minimumWidth, Math.min(360, root.listRoom - sideBar.width))
        SplitView.minimumWidth: 150
        commands: root.commands
        editor: root.editor
        visible: !root.tabled && !balancePage.report.shown
    }
    BalancePage {
        id: balancePage

        SplitView.fillWidth: true
        SplitView.minimumWidth: 530
        report: root.editor.balance.report
        visible: report.shown
    }
    Splitter {
        id: pageColumn

        SplitView.fillWidth: true
        SplitView.minimumWidth: 380
        orientation: Qt.Vertical
        visible: !balancePage.report.shown
        parted: root.commands.problems.checked

        onResizingChanged: if (!resizing) root.editor.remember("panes/problems", problems.height)

        Item {
            id: middle

            SplitView.fillHeight: true
            SplitView.minimumHeight: 240

            TagPicker {
                opener: root.commands.find.tags
                tags: root.editor.findTools.tags
            }
            VariantBar {
                id: variantBar

                variant: root.editor.variant
                visible: !root.tabled && variant.baseTitle !== ""
                width: parent.width
            }
            Repeater {
                model: root.tabled ? 0 : 1

                PagePane {
                    editor: root.editor
                    height: middle.height - y
                    width: middle.width
                    y: variantBar.visible ? variantBar.height : 0
                }
            }
            Repeater {
                model: root.tabled ? 1 : 0

                TablePane {
                    commands: root.commands
                    editor: root.editor
                    height: middle.height
                    width: middle.width
                }
            }
        }
        ProblemsPanel {
            id: problems

            SplitView.minimumHeight: 90
            problems: root.editor.problems
            visible: root.commands.problems.checked

            onCloseWanted: root.commands.problems.toggle()
        }
    }
    PreviewPane {
        id: preview

        SplitView.minimumWidth: 400
        balance: root.editor.balance
        preview: root.editor.preview
    }
    Connections {
        function onTriggered() {
            root.arrange((name, usual) => usual, root.width);
            root.editor.forgetPanes();
        }

        target: root.commands.resetLayout
    }
}

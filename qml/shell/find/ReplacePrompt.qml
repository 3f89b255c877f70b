pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Battlewright

// Find and replace across the project. It lists every change before it makes any.
Prompt {
    id: root

    required property Replacer replacer
    required property FindActions actions

    function search() {
        replacer.search(wanted.text, replacement.text, matchCase.ticked, wholeWords.ticked);
    }
    function follow(row: int) {
        close();
        actions.jumping();
        replacer.reveal(row);
    }

    action: replacer.ticked > 0 ? qsTr("Replace %1").arg(replacer.ticked) : qsTr("Replace")
    actionEnabled: replacer.ticked > 0 && !replacer.searching
    message: qsTr("Looks in names, notes, dialogue and formulas. Keys and links stay as they are.")
    objectName: "replacePrompt"
    title: qsTr("Find and replace")
    width: 720

    onAboutToHide: replacer.rest()
    onAboutToShow: search()
    onAccepted: replacer.replace()
    onOpened: {
        wanted.forceActiveFocus();
        wanted.selectAll();
    }

    RowLayout {
        spacing: Theme.gap

        TextBox {
            id: wanted

            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "findText"
            placeholderText: qsTr("Find")

            onTextEdited: root.search()
        }
        Icon {
            name: "go"
        }
        TextBox {
            id: replacement

            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "replaceText"
            placeholderText: qsTr("Replace with")

            onTextEdited: root.search()
        }
    }
    RowLayout {
        spacing: Theme.margin

        TickBox {
            id: matchCase

            objectName: "matchCase"
            text: qsTr("Match case")

            onClicked: {
                ticked = !ticked;
                root.search();
            }
        }
        TickBox {
            id: wholeWords

            objectName: "wholeWords"
            text: qsTr("Whole words")

            onClicked: {
                ticked = !ticked;
                root.search();
            }
        }
        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            objectName: "replaceStatus"
            text: root.replacer.status
        }
        PushButton {
            readonly property bool ticks: root.replacer.ticked < root.replacer.possible

            flat: true
            objectName: "tickAll"
            text: ticks ? qsTr("Tick all") : qsTr("Untick all")
            visible: root.replacer.possible > 0

            onClicked: root.replacer.tickAll(ticks)
        }
    }
    ListView {
        id: list

        Accessible.name: qsTr("Changes")
        Accessible.role: Accessible.List
        Layout.fillWidth: true
        Layout.preferredHeight: 7.5 * 44
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
        clip: true
        highlightMoveDuration: 0
        model: root.replacer

        Keys.onReturnPressed: if (count > 0) root.follow(currentIndex)
        Keys.onSpacePressed: root.replacer.toggle(currentIndex)
        ScrollBar.vertical: ThinScrollBar {}
        delegate: ReplaceRow {
            highlighted: ListView.isCurrentItem && list.activeFocus
            width: list.width

            onClicked: root.replacer.toggle(index)
            onFollowed: root.follow(index)
        }
    }
    Connections {
        function onTriggered() {
            root.open();
        }

        target: root.actions.replace
    }
}

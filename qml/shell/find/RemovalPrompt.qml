pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Battlewright

// Shown before deleting a record that is in use. It lists the uses, and offers to replace or to remove them.
Prompt {
    id: root

    required property Removal removal
    required property bool several

    property var uses: []
    property var replacement: null
    // What removing it everywhere would do. Null unless that is chosen.
    property var outcomes: null

    function follow(path: string) {
        close();
        removal.reveal(path);
    }

    action: outcomes ? qsTr("Remove everywhere") : replacement ? qsTr("Replace and delete") : qsTr("Delete")
    objectName: "removal"
    width: 600

    onAccepted: outcomes ? removal.removeEverywhere() : removal.remove(replacement?.key ?? "")

    ListView {
        id: list

        Accessible.name: qsTr("Where it is used")
        Accessible.role: Accessible.List
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * 39 + (root.outcomes ? 78 : 0), 6.5 * 39)
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
        clip: true
        highlightMoveDuration: 0
        model: root.visible ? root.outcomes?.places ?? root.uses : []

        Keys.onReturnPressed: (currentItem as PickerRow).clicked()
        ScrollBar.vertical: ThinScrollBar {}
        delegate: PickerRow {
            required property var modelData

            heading: modelData.group ?? ""
            highlighted: ListView.isCurrentItem && list.activeFocus
            option: modelData
            pictures: true
            width: list.width

            onClicked: root.follow(modelData.key)
        }
    }
    TickBox {
        Layout.topMargin: Theme.gap
        objectName: "removeEverywhere"
        text: root.several ? qsTr("Remove them everywhere") : qsTr("Remove it everywhere")
        ticked: root.outcomes !== null

        onClicked: root.outcomes = ticked ? null : root.removal.outcomes()
    }
    RowLayout {
        enabled: !root.outcomes
        opacity: enabled ? 1 : 0.4
        spacing: 12

        PlainText {
            text: root.several ? qsTr("In their place, use") : qsTr("In its place, use")
        }
        Dropdown {
            Accessible.name: qsTr("Replacement")
            Layout.fillWidth: true
            muted: !root.replacement
            objectName: "replacement"
            picture: root.replacement?.image ?? ""
            text: root.replacement?.label ?? qsTr("Nothing")

            onClicked: chooser.open()

            LazyPopup {
                id: chooser

                component: RecordPicker {
                    currentKey: root.replacement?.key ?? ""
                    offer: root.removal.replacements(query)

                    onPicked: key => root.replacement = key ? options.find(option => option.key === key) : null
                }
            }
        }
    }
    Paragraph {
        Layout.fillWidth: true
        objectName: "removalSummary"
        text: root.outcomes ? root.outcomes.summary : root.replacement ? qsTr("Every link and formula will name %1. One undo takes it all back.").arg(root.replacement.label) : qsTr("Each link becomes a problem until you choose something else there.")
    }
    Connections {
        function onQuestioned(title: string, message: string) {
            root.title = title;
            root.message = message;
            root.uses = root.removal.uses();
            root.replacement = null;
            root.outcomes = null;
            root.open();
        }

        target: root.removal
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// Adds a tag to the selected records, or takes one off.
LazyPopup {
    id: root

    required property RecordTags tags
    required property Action opener

    component: Picker {
        emptyText: qsTr("Type a word to tag with, such as “boss” or “chapter 2”.")
        options: root.tags.options(query)
        searchHint: qsTr("Find or add a tag")
        x: 10
        y: 44

        onPicked: key => root.tags.choose(key)
    }

    Connections {
        function onTriggered() {
            root.open();
        }

        target: root.opener
    }
}

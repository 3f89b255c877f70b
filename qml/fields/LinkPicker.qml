import QtQuick
import Battlewright

// Chooses a link's target record, or creates a new one.
RecordPicker {
    id: root

    required property LinkNode node

    function linkNew() {
        close();
        node.linkNew(query);
    }

    currentKey: node.text
    emptyText: !query ? qsTr("There is no %1 to choose yet.").arg(node.noun) : node.imports ? qsTr("Nothing matches.") : qsTr("Nothing matches. Enter makes it.")
    offer: node.offer(query)

    onPicked: key => node.choose(key)
    onUnmatched: if (!node.imports) linkNew()

    footer: [
        PushButton {
            flat: true
            objectName: "linkNew"
            text: root.node.imports ? qsTr("Import %1…").arg(root.node.noun) : root.query ? qsTr("+ New %1 “%2”").arg(root.node.noun).arg(root.query) : qsTr("+ New %1").arg(root.node.noun)
            width: Math.min(implicitWidth, root.availableWidth)

            onClicked: root.linkNew()
        },
        PushButton {
            flat: true
            objectName: "linkGo"
            text: qsTr("Go to %1").arg(root.node.title)
            visible: root.node.leadsSomewhere
            width: Math.min(implicitWidth, root.availableWidth)

            onClicked: {
                root.close();
                root.node.goTo();
            }
        }
    ]
}

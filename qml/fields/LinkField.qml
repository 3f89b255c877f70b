pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Field {
    id: root

    required property LinkNode node

    implicitHeight: button.implicitHeight
    implicitWidth: button.implicitWidth

    NodeDropdown {
        id: button

        compact: root.compact
        ink: root.ink
        muted: !root.node.leadsSomewhere
        node: root.node
        picture: root.compact ? "" : root.node.picture
        text: root.node.title
        width: root.compact ? root.width : Math.min(root.width - 28, Math.max(implicitWidth, 240))

        popup: Picker {
            id: picker

            currentKey: root.node.text
            emptyText: query ? qsTr("Nothing matches.") : qsTr("There is no %1 to choose yet.").arg(root.node.noun)
            options: root.node.options()
            pictures: true

            onPicked: key => root.node.choose(key)

            footer: [
                PushButton {
                    flat: true
                    objectName: "linkNew"
                    text: root.node.imports ? qsTr("Import %1…").arg(root.node.noun) : qsTr("+ New %1").arg(root.node.noun)

                    onClicked: {
                        picker.close();
                        root.node.linkNew(picker.query);
                    }
                },
                PushButton {
                    flat: true
                    objectName: "linkGo"
                    text: qsTr("Go to %1").arg(root.node.title)
                    visible: root.node.leadsSomewhere
                    width: Math.min(implicitWidth, picker.availableWidth)

                    onClicked: {
                        picker.close();
                        root.node.goTo();
                    }
                }
            ]
        }
    }
    IconButton {
        anchors.verticalCenter: parent.verticalCenter
        iconName: "go"
        objectName: "go:" + root.node.name
        text: qsTr("Go to %1").arg(root.node.title)
        visible: !root.compact && root.node.leadsSomewhere
        x: button.width + 4

        onClicked: root.node.goTo()
    }
}

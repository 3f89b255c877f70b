import QtQuick
import Battlewright

Field {
    id: root

    required property ScalarNode node

    implicitHeight: compact ? Theme.chipHeight : Theme.controlHeight
    implicitWidth: toggle.implicitWidth

    Toggle {
        id: toggle

        Accessible.description: root.node.help
        Accessible.name: root.node.label
        anchors.verticalCenter: parent.verticalCenter
        objectName: root.node.name
        on: root.node.flag

        onClicked: root.node.toggle()
    }
    Connections {
        function onFocusWanted() {
            toggle.forceActiveFocus();
        }

        target: root.node
    }
}

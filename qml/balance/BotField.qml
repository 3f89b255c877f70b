import QtQuick
import Battlewright

// A target's bot, as a chip that opens the stock bots and the project's own.
Dropdown {
    id: root

    required property ScalarNode node

    Accessible.name: node.label
    compact: true
    hint: qsTr("Who plays the heroes.")
    objectName: node.name
    text: node.text

    onClicked: {
        bots.options = BalanceFields.botsFor(node);
        bots.open();
    }

    Picker {
        id: bots

        currentKey: root.node.text

        onPicked: key => root.node.choose(key)
    }
}

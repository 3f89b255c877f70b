import QtQuick
import Battlewright

// A list that hangs under a sentence, such as the steps of an if.
Column {
    id: root

    required property FormNode node
    property bool labelled
    property bool indented

    visible: node.applies

    PlainText {
        font.weight: root.indented ? Font.Normal : Font.DemiBold
        height: 24
        text: root.node.label
        visible: root.labelled
    }
    Item {
        height: list.height
        width: root.width

        Rectangle {
            color: Theme.line
            height: list.height - 6
            visible: root.indented
            width: 1
            x: 2
            y: 3
        }
        FieldEditor {
            id: list

            nested: true
            node: root.node
            width: root.width - x
            x: root.indented ? 10 : 0
        }
    }
    ProblemNote {
        node: root.node
        width: root.width
    }
}

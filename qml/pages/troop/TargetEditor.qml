import QtQuick
import Battlewright

// How the fight should go for one party and bot.
Column {
    id: root

    required property StructNode node

    bottomPadding: 10
    spacing: 6
    topPadding: 3

    Flow {
        spacing: 5
        width: root.width - 24

        FieldEditor {
            compact: true
            node: root.node.fieldNode("party")
        }
        FigureWords {
            text: qsTr("at level")
        }
        FieldEditor {
            compact: true
            node: root.node.fieldNode("level")
        }
        FigureWords {
            text: qsTr("(their own)")
            visible: (root.node.fieldNode("level") as ScalarNode).amount === 0
        }
        FigureWords {
            text: qsTr("played by")
        }
        FieldEditor {
            compact: true
            node: root.node.fieldNode("bot")
        }
    }
    TargetRange {
        label: qsTr("Wins")
        measure: "wins"
        target: root.node
        width: root.width - 12
    }
    TargetRange {
        label: qsTr("Life left")
        measure: "life"
        target: root.node
        width: root.width - 12
    }
    TargetRange {
        label: qsTr("Lasts")
        measure: "turns"
        target: root.node
        width: root.width - 12
    }
    ProblemNote {
        node: root.node
        width: root.width
    }
}

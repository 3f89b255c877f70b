pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// A troop's members: the stage, the enemies to put on it, and the fields of the one that is selected.
Field {
    id: root

    required property FormationNode node

    readonly property StructNode member: node.selectedMember

    implicitHeight: column.implicitHeight

    Column {
        id: column

        spacing: Theme.gap
        width: root.width

        FormationTools {
            node: root.node
            width: column.width
        }
        FormationStage {
            id: stage

            node: root.node
            width: column.width
        }
        Paragraph {
            color: Theme.accent
            text: root.node.hasField ? qsTr("This troop fights on a field, so each enemy starts on its cell under Field, not where it stands here.") : ""
            width: column.width
        }
        EnemyPalette {
            node: root.node
            stage: stage
            width: column.width
            z: 1
        }
        Repeater {
            model: root.member ? [root.member] : []

            MemberCard {
                required property StructNode modelData

                node: modelData
                width: column.width
            }
        }
    }
}

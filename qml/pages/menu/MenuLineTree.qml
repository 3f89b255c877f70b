pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// One of the menu's own lines, and the menus below it.
Column {
    id: root

    required property FormNode node
    required property Form form
    required property Project project

    Slot {
        component: root.node.name.startsWith("lines.") ? heroLine : usual
        width: root.width
    }
    Component {
        id: usual

        FieldEditor {
            nested: true
            node: root.node
        }
    }
    Component {
        id: heroLine

        HeroMenuLine {
            node: root.node as StructNode
        }
    }
    Repeater {
        model: branches.rows

        MenuBranchRow {
            figures: branches
            project: root.project
            width: root.width - 24
        }
    }
    MenuBranches {
        id: branches

        form: root.form
        line: root.node
    }
}

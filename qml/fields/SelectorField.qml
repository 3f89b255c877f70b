pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Reads as "all heroes", and opens a panel of the selector's fields.
Field {
    id: root

    required property StructNode node

    implicitHeight: button.implicitHeight
    implicitWidth: button.implicitWidth

    NodeDropdown {
        id: button

        compact: root.compact
        ink: root.ink
        node: root.node
        width: Math.min(root.width, Math.max(implicitWidth, 240))

        popup: PanelFlyout {
            id: panel

            FieldColumn {
                nested: true
                nodes: Array.from(root.node.sections).reduce((all, section) => all.concat(section.common, section.rare), [])
                width: panel.innerWidth
            }
        }
    }
}

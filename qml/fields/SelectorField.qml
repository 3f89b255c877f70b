pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Reads as "all heroes", and opens a panel of the selector's fields.
Field {
    id: root

    required property SelectorNode node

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

            Flow {
                spacing: 6
                visible: usuals.count > 0
                width: panel.innerWidth

                Repeater {
                    id: usuals

                    model: root.node.usuals.length

                    PushButton {
                        required property int index
                        readonly property var usual: root.node.usuals[index]

                        checked: usual?.current ?? false
                        horizontalPadding: 10
                        objectName: "usual:" + text
                        text: usual?.label ?? ""

                        onClicked: {
                            panel.close();
                            root.node.chooseUsual(index);
                        }
                    }
                }
            }
            Rectangle {
                color: Theme.line
                height: 1
                visible: usuals.count > 0
                width: panel.innerWidth
            }
            FieldColumn {
                nested: true
                nodes: Array.from(root.node.sections).reduce((all, section) => all.concat(section.common, section.rare), [])
                width: panel.innerWidth
            }
        }
    }
}

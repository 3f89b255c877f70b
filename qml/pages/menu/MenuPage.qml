pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

RecordPage {
    id: root

    panels: [
        PagePanel {
            tab: "Menu"
            takes: ["kind", "pool", "entries", "lines", "skills"]

            Flow {
                id: sides

                readonly property bool wide: width > 660

                layoutDirection: Qt.RightToLeft
                spacing: 14

                PlayerMenuCard {
                    form: root.form
                    width: sides.wide ? 310 : sides.width
                }
                Column {
                    id: tree

                    spacing: 14
                    width: sides.wide ? sides.width - 324 : sides.width

                    FieldColumn {
                        nodes: [root.node.fieldNode("kind"), root.node.fieldNode("pool")]
                        width: tree.width
                    }
                    Repeater {
                        model: ["entries", "lines", "skills"]

                        PageList {
                            required property string modelData

                            node: root.node.fieldNode(modelData) as ListNode
                            width: tree.width

                            itemEditor: MenuLineTree {
                                form: root.form
                                project: root.project
                            }
                        }
                    }
                }
            }
        }
    ]
}

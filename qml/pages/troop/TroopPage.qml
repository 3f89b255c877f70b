pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

RecordPage {
    id: root

    panels: [
        PagePanel {
            tab: "Events"
            takes: ["events"]

            PageList {
                node: root.node.fieldNode("events") as ListNode

                itemEditor: EventEditor {
                    editor: root.editor
                }
            }
        },
        PagePanel {
            tab: "Ending"

            EndingsCard {
                form: root.form
            }
        },
        PagePanel {
            tab: "Field"
            takes: ["has_field"]

            Column {
                id: field

                readonly property ScalarNode hasField: root.node.fieldNode("has_field") as ScalarNode

                spacing: 14

                FieldRow {
                    node: field.hasField
                    width: field.width
                }
                Repeater {
                    model: field.hasField.flag ? 1 : 0

                    FieldPainterCard {
                        form: root.form
                        width: field.width
                    }
                }
            }
        },
        PagePanel {
            tab: "Goals"

            TargetResults {
                balance: root.editor.balance
                troop: root.form.key
            }
        },
        PagePanel {
            tab: "Goals"
            takes: ["targets"]

            PageList {
                node: root.node.fieldNode("targets") as ListNode

                itemEditor: TargetEditor {}
            }
        }
    ]
}

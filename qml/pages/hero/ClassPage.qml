pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

RecordPage {
    id: root

    tabbed: true

    panels: [
        PagePanel {
            tab: "Growth"

            CurveCard {
                form: root.form
            }
        },
        PagePanel {
            tab: "Skills"
            takes: ["learnings"]

            PageList {
                node: root.node.fieldNode("learnings") as ListNode

                itemEditor: LearningRow {
                    topLevel: (root.node.fieldNode("max_level") as ScalarNode).amount
                }
            }
        }
    ]
}

pragma ComponentBehavior: Bound
import Battlewright

RecordPage {
    id: root

    panels: PagePanel {
        tab: "Effects"
        takes: ["effects"]

        EffectTimeline {
            editor: root.editor
            list: root.node.fieldNode("effects") as ListNode
        }
    }
}

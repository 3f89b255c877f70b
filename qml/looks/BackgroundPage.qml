pragma ComponentBehavior: Bound
import Battlewright

RecordPage {
    id: root

    panels: PagePanel {
        tab: "Layers"
        takes: ["layers"]

        LayerStack {
            editor: root.editor
            list: root.node.fieldNode("layers") as ListNode
        }
    }
}

pragma ComponentBehavior: Bound
import Battlewright

RecordPage {
    id: root

    panels: PagePanel {
        tab: "Asset"

        AssetView {
            form: root.form
            pixelArt: (root.node.fieldNode("pixel_art") as ScalarNode).flag
        }
    }
}

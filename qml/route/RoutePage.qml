pragma ComponentBehavior: Bound
import Battlewright

RecordPage {
    id: root

    tabbed: true

    panels: PagePanel {
        tab: "Map"

        RoutePainter {
            editor: root.editor
        }
    }
}

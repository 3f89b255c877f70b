pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

RecordPage {
    id: root

    panels: PagePanel {
        tab: QT_TRANSLATE_NOOP("Fields", "Element")

        FigureCard {
            id: card

            objectName: "affinities"
            title: qsTr("In play")

            figures: AffinityFigures {
                form: root.form
            }

            Repeater {
                model: card.figures.rows

                Column {
                    id: row

                    required property var entry

                    SectionLabel {
                        height: 24
                        text: row.entry.group
                        visible: text !== ""
                    }
                    Row {
                        spacing: Theme.gap

                        Thumbnail {
                            size: 24
                            source: row.entry.image
                            title: row.entry.name
                        }
                        RecordLink {
                            height: 24
                            objectName: "affinity:" + text
                            text: row.entry.name
                            width: card.innerWidth - 24 - 110 - 2 * Theme.gap

                            onClicked: card.figures.goTo(row.entry.path)
                        }
                        PlainText {
                            color: row.entry.rate > 1 ? Theme.bad : row.entry.rate < 1 ? Theme.link : Theme.dim
                            height: 24
                            horizontalAlignment: Text.AlignRight
                            objectName: "rate:" + row.entry.name
                            text: row.entry.text
                            width: 110
                        }
                    }
                }
            }
        }
    }
}

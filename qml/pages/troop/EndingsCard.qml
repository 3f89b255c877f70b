pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

FigureCard {
    id: root

    required property Form form

    objectName: "endings"
    title: qsTr("How it can end")

    figures: EndingFigures {
        form: root.form
    }

    Repeater {
        model: root.figures.rows

        Row {
            id: row

            required property var entry

            readonly property color ink: entry.result === "victory" ? Theme.good : entry.result === "defeat" ? Theme.bad : entry.result === "story_loss" ? Theme.accent : Theme.dim

            spacing: 10

            Rectangle {
                color: Theme.wash(row.ink)
                height: Theme.chipHeight
                radius: Theme.radius
                width: 86

                PlainText {
                    anchors.centerIn: parent
                    color: row.ink
                    font.weight: Font.Medium
                    text: row.entry.title
                }
            }
            Paragraph {
                color: Theme.text
                font.pixelSize: Theme.textSize
                lineHeight: 1.15
                objectName: "ways:" + row.entry.result
                text: row.entry.ways
                topPadding: 3
                width: root.innerWidth - 96
            }
        }
    }
}

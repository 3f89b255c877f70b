pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

FigureCard {
    id: root

    required property Form form

    footnote: qsTr("Of two pieces in one slot, the later is worn.")
    objectName: "equippedStats"
    title: qsTr("Resulting stats")

    figures: StatFigures {
        form: root.form
    }

    Grid {
        columnSpacing: 24
        columns: 2
        rowSpacing: 8

        Repeater {
            model: root.figures.rows

            Row {
                id: row

                required property var entry

                PlainText {
                    color: Theme.dim
                    text: row.entry.name
                    width: (root.innerWidth - 24) / 2 - change.width - total.width
                }
                PlainText {
                    id: change

                    color: text.startsWith("+") ? Theme.good : Theme.bad
                    objectName: "change:" + row.entry.key
                    text: row.entry.change
                }
                PlainText {
                    id: total

                    font.weight: Font.DemiBold
                    horizontalAlignment: Text.AlignRight
                    objectName: "total:" + row.entry.key
                    text: row.entry.total
                    width: Math.max(40, implicitWidth + 8)
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

OpponentsCard {
    id: root

    required property Form form

    footnote: qsTr("For a victory over one of it alone.")
    objectName: "spoils"
    title: qsTr("Worth to")

    figures: SpoilFigures {
        form: root.form
    }

    Repeater {
        model: root.figures.rows

        Row {
            id: row

            required property var entry

            HeroBadge {
                entry: row.entry
                width: 100
            }
            Column {
                PlainText {
                    objectName: "gain:" + row.entry.name
                    text: qsTr("+%1 experience").arg(row.entry.gain)
                }
                Caption {
                    objectName: "outlook:" + row.entry.name
                    text: row.entry.outlook
                }
            }
        }
    }
}

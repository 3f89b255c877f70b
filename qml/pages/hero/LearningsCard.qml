pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

FigureCard {
    id: root

    required property Form form

    objectName: "learnings"
    title: qsTr("Skills by level")

    figures: LearningFigures {
        form: root.form
    }

    Grid {
        columns: 2
        rowSpacing: 2

        Repeater {
            model: root.figures.rows

            Row {
                id: row

                required property var entry

                width: root.innerWidth / 2

                Caption {
                    color: row.entry.known ? Theme.good : Theme.dim
                    height: Theme.chipHeight
                    text: qsTr("Lv %1").arg(row.entry.level)
                    width: 46
                }
                RecordLink {
                    ink: row.entry.known ? Theme.text : Theme.dim
                    objectName: "learns:" + text
                    text: row.entry.name
                    width: Math.min(implicitWidth, row.width - 52)

                    onClicked: root.figures.goTo(row.entry.path)
                }
            }
        }
    }
}

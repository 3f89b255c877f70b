pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The project's stats, pools or elements, which all its rules share.
FigureCard {
    id: root

    // {kind, title, field, heading, adds}
    required property var modelData
    required property Form form
    required property Project project

    readonly property real column: innerWidth * 0.32

    objectName: "vocabulary:" + modelData.kind
    staysOnTrouble: true
    title: modelData.title

    figures: VocabularyFigures {
        id: words

        field: root.modelData.field
        form: root.form
        kind: root.modelData.kind
    }

    Column {
        spacing: 3

        Row {
            bottomPadding: 2
            visible: words.rows.count > 0

            Repeater {
                model: [qsTr("Name"), qsTr("In formulas"), root.modelData.heading]

                SectionLabel {
                    required property string modelData

                    text: modelData
                    width: root.column
                }
            }
        }
        Repeater {
            model: words.rows

            Column {
                id: row

                required property var entry

                Row {
                    RecordLink {
                        objectName: "go:" + row.entry.path
                        rightPadding: 8
                        text: row.entry.name
                        width: root.column

                        onClicked: words.goTo(row.entry.path)
                    }
                    Caption {
                        font.family: Theme.monoFamily
                        height: Theme.chipHeight
                        text: row.entry.key
                        width: root.column
                    }
                    PathBox {
                        id: box

                        Accessible.name: row.entry.name + ": " + root.modelData.heading
                        figures: words
                        path: row.entry.valuePath
                        problem: row.entry.problem
                        project: root.project
                        stored: row.entry.value
                        visible: path !== ""
                        width: root.innerWidth - 2 * root.column
                    }
                }
                Paragraph {
                    color: Theme.bad
                    objectName: "problem:" + row.entry.path
                    text: box.refusal || row.entry.problem
                    width: root.innerWidth
                }
            }
        }
        PushButton {
            flat: true
            height: 24
            objectName: "new:" + root.modelData.kind
            text: root.modelData.adds
            x: -6

            onClicked: words.add()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

FigureCard {
    id: root

    required property Form form

    footnote: (odds.phase ? qsTr("By the rules of its phase “%1”.").arg(odds.phase) + " " : "") + qsTr("How likely each rule is to be followed.")
    objectName: "aiOdds"
    title: qsTr("Odds")

    choices: [
        FigureWords {
            text: qsTr("on turn")
        },
        FigureNumber {
            Accessible.name: qsTr("Turn")
            figures: odds
            least: 1
            name: "turn"
        },
        FigureWords {
            text: qsTr("at")
        },
        FigureNumber {
            Accessible.name: qsTr("Its life, in percent")
            figures: odds
            least: 1
            most: 100
            name: "life"
        },
        FigureWords {
            text: qsTr("% life")
        },
        FigureChoice {
            Accessible.name: qsTr("Party")
            figures: odds
            name: "party"
        }
    ]
    figures: AiFigures {
        id: odds

        form: root.form
    }

    Repeater {
        model: odds.rows

        Row {
            id: row

            required property var entry

            RecordLink {
                height: 18
                ink: row.entry.passes || row.entry.percent === 0 ? Theme.dim : Theme.text
                objectName: "rule:" + row.entry.name
                rightPadding: 8
                text: row.entry.name
                width: 130

                onClicked: odds.goTo(row.entry.path)
            }
            FigureBar {
                ink: row.entry.passes ? Theme.faint : Theme.link
                share: row.entry.percent / 100
                visible: !reason.visible
                width: reason.width
                y: 6
            }
            Caption {
                id: reason

                height: 18
                objectName: "barred:" + row.entry.name
                text: row.entry.detail
                visible: text !== ""
                width: root.innerWidth - 130 - 48
            }
            PlainText {
                color: row.entry.percent === 0 ? Theme.dim : Theme.text
                font.weight: Font.DemiBold
                height: 18
                horizontalAlignment: Text.AlignRight
                objectName: "odds:" + row.entry.name
                text: row.entry.percent > 0 && row.entry.percent < 0.5 ? "<1%" : Math.round(row.entry.percent) + "%"
                width: 48
            }
        }
    }
}

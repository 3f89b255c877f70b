pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

FigureCard {
    id: root

    required property Form form

    footnote: (odds.phase ? qsTr("By the rules of its phase “%1”.").arg(odds.phase) + " " : "") + qsTr("Counted over 10,000 of its choices, so good to about 1%.")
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

            PlainText {
                color: row.entry.passes ? Theme.dim : Theme.text
                rightPadding: 8
                text: row.entry.name
                width: 120
            }
            FigureBar {
                ink: row.entry.passes ? Theme.faint : Theme.link
                share: row.entry.percent / 100
                width: root.innerWidth - 120 - 48
                y: 5
            }
            PlainText {
                font.weight: Font.DemiBold
                horizontalAlignment: Text.AlignRight
                objectName: "odds:" + row.entry.name
                text: row.entry.percent < 0.5 ? "<1%" : Math.round(row.entry.percent) + "%"
                width: 48
            }
        }
    }
}

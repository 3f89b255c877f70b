pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Battlewright

// The win rates of the novice, the sensible bot and the expert, and what they mean together.
GridLayout {
    id: root

    required property ForecastModel forecast
    // Puts the verdict and the button on a second line.
    property bool narrow: false

    readonly property var figures: forecast.figures

    columnSpacing: 10
    columns: narrow ? 3 : 5
    height: narrow ? 38 : 20
    rowSpacing: 0

    Repeater {
        model: 3

        Row {
            id: rung

            required property int index
            readonly property var figures: root.figures.rungs?.[index] ?? { "name": "", "rate": "", "hint": "", "rough": false }

            spacing: 4

            Caption {
                text: rung.figures.name
            }
            Caption {
                Accessible.description: rung.figures.hint
                color: rung.figures.rough ? Theme.dim : Theme.text
                font.weight: Font.DemiBold
                objectName: "rung:" + rung.figures.name
                text: rung.figures.rate

                HoverHandler {
                    id: hover
                }
                HintArea {
                    text: rung.figures.hint
                    wanted: hover.hovered
                }
            }
        }
    }
    Caption {
        Accessible.description: root.figures.meaning ?? ""
        Layout.columnSpan: root.narrow ? 2 : 1
        Layout.fillWidth: true
        color: Theme.link
        font.weight: Font.DemiBold
        objectName: "difficulty"
        text: root.figures.difficulty ?? ""

        HoverHandler {
            id: verdictHover
        }
        HintArea {
            text: root.figures.meaning ?? ""
            wanted: verdictHover.hovered && text !== ""
        }
    }
    PushButton {
        Layout.alignment: Qt.AlignRight
        Layout.rightMargin: -6
        enabled: !root.forecast.stale
        flat: true
        hint: qsTr("Loads one of the expert's wins into the preview. Again gives the next.")
        implicitHeight: 20
        objectName: "watchExpert"
        text: qsTr("Watch the expert")
        visible: root.figures.hasExpertWin ?? false

        onClicked: root.forecast.watchExpert()
    }
}

import QtQuick
import Battlewright

// Figures about an enemy and a party, which is chosen with its level beside the title.
FigureCard {
    id: root

    choices: [
        FigureChoice {
            Accessible.name: qsTr("Party")
            figures: root.figures
            name: "party"
        },
        FigureWords {
            text: qsTr("at level")
        },
        FigureNumber {
            Accessible.name: qsTr("The heroes' level")
            blank: qsTr("their own")
            figures: root.figures
            name: "level"
        }
    ]
}

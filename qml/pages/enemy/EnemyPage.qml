pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

RecordPage {
    id: root

    showsPicture: true

    headerButtons: PushButton {
        flat: true
        height: 24
        hint: qsTr("Makes a troop of this enemy, to place, fight and balance it.")
        objectName: "newTroopOfIt"
        text: qsTr("+ New troop with it")

        onClicked: root.editor.commands.createTroop()
    }
    panels: [
        PagePanel {
            tab: "Stats"
            takes: ["stats"]

            Flow {
                id: stats

                readonly property real half: width > 760 ? (width - spacing) / 2 : width

                spacing: 12

                MatchupCard {
                    form: root.form
                    width: stats.half
                }
                FieldRow {
                    node: root.node.fieldNode("stats")
                    width: stats.half
                }
            }
        },
        PagePanel {
            tab: "Traits"

            WeaknessCard {
                form: root.form
            }
        },
        PagePanel {
            tab: "AI"

            AiOddsCard {
                form: root.form
            }
        },
        PagePanel {
            tab: "Phases"

            PhaseBar {
                node: root.node.fieldNode("phases") as ListNode
            }
        },
        PagePanel {
            after: true
            tab: "Spoils"

            SpoilsCard {
                form: root.form
            }
        }
    ]
}

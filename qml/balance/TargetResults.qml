pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Battlewright

// The card beside a troop's goals that shows the fight's result for each.
Card {
    id: root

    required property BalanceTools balance
    required property string troop

    implicitHeight: column.height + 28
    objectName: "targetStandings"

    TroopWatch {
        id: watch

        checker: root.balance.checker
        troop: root.visible ? root.troop : ""
    }
    Column {
        id: column

        spacing: 14
        width: root.width - 28
        x: 14
        y: 14

        RowLayout {
            width: column.width

            Heading {
                Layout.fillWidth: true
                text: qsTr("As it plays now")
            }
            Caption {
                text: !root.balance.live ? qsTr("Paused") : watch.stale ? qsTr("Playing…") : ""
            }
            PushButton {
                flat: true
                implicitHeight: 20
                text: qsTr("Resume")
                visible: !root.balance.live

                onClicked: root.balance.live = true
            }
        }
        JobBar {
            job: root.balance.checker.job
            visible: watch.stale && watch.unjudged
            width: column.width
        }
        Repeater {
            model: watch.targetResults

            Column {
                id: entry

                required property int index
                required property var modelData
                readonly property color ink: modelData.missed ? Theme.bad : modelData.met ? Theme.good : Theme.dim

                opacity: watch.stale ? 0.5 : 1
                spacing: 6

                RowLayout {
                    spacing: Theme.gap
                    width: column.width

                    Rectangle {
                        color: Theme.wash(entry.ink)
                        implicitHeight: Theme.chipHeight
                        implicitWidth: verdict.implicitWidth + 16
                        radius: Theme.radius

                        PlainText {
                            id: verdict

                            anchors.centerIn: parent
                            color: entry.ink
                            font.weight: Font.Medium
                            objectName: "verdict:" + entry.index
                            text: entry.modelData.verdict
                        }
                    }
                    PlainText {
                        Layout.fillWidth: true
                        text: entry.modelData.who
                    }
                    Caption {
                        text: entry.modelData.battles
                    }
                    PushButton {
                        enabled: !watch.stale
                        flat: true
                        hint: qsTr("Plays 100 battles with the expert, which may take half a minute.")
                        implicitHeight: Theme.chipHeight
                        objectName: "judge:" + entry.index
                        text: qsTr("Judge")
                        visible: entry.modelData.unjudged

                        onClicked: watch.judgeExpert()
                    }
                }
                Paragraph {
                    color: Theme.bad
                    text: entry.modelData.problem
                    width: column.width
                }
                Repeater {
                    model: entry.modelData.readings

                    ReadingTrack {
                        required property var modelData

                        reading: modelData
                        width: column.width
                    }
                }
            }
        }
    }
}

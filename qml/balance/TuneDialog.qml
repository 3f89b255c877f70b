pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// Opens when any number's tune button is pressed.
LazyPopup {
    id: root

    required property Tuner tuner

    readonly property bool running: tuner.job.running
    readonly property var measures: [{ "key": "0", "label": qsTr("% wins") }, { "key": "1", "label": qsTr("turns") }, { "key": "2", "label": qsTr("% life left") }]

    component: Popup {
        id: dialog

        anchors.centerIn: T.Overlay.overlay
        closePolicy: Popup.CloseOnEscape
        focus: true
        modal: true
        padding: 20
        width: 600

        T.Overlay.modal: Scrim {}
        background: Card {}

        onClosed: root.tuner.job.cancel()
        onOpened: {
            wanted.forceActiveFocus();
            wanted.selectAll();
        }

        contentData: ColumnLayout {
            anchors.fill: parent
            spacing: 10

            Heading {
                Layout.fillWidth: true
                font.pixelSize: Theme.headingSize + 2
                objectName: "tuneTitle"
                text: root.tuner.title
            }
            RowLayout {
                spacing: Theme.gap

                PlainText {
                    text: qsTr("For")
                }
                TextBox {
                    id: wanted

                    Accessible.name: qsTr("Wanted figure")
                    implicitWidth: 56
                    objectName: "tuneRate"
                    text: root.tuner.wanted

                    onAccepted: root.tuner.find(text)
                    onTextEdited: root.tuner.wanted = text
                }
                Dropdown {
                    Accessible.name: qsTr("What to tune for")
                    objectName: "tuneMeasure"
                    text: root.measures[root.tuner.measure].label

                    onClicked: measures.open()

                    Picker {
                        id: measures

                        currentKey: String(root.tuner.measure)
                        options: root.measures

                        onPicked: key => root.tuner.measure = Number(key)
                    }
                }
                PlainText {
                    text: qsTr("against")
                }
                Dropdown {
                    Accessible.name: qsTr("Troop")
                    Layout.fillWidth: true
                    objectName: "tuneTroop"
                    text: root.tuner.troopName

                    onClicked: {
                        troops.options = root.tuner.troops();
                        troops.open();
                    }

                    Picker {
                        id: troops

                        currentKey: root.tuner.troop

                        onPicked: key => root.tuner.troop = key
                    }
                }
                PushButton {
                    implicitWidth: Math.max(72, implicitContentWidth + leftPadding + rightPadding)
                    objectName: "tuneFind"
                    text: root.running ? qsTr("Cancel") : qsTr("Find")

                    onClicked: root.running ? root.tuner.job.finishEarly() : root.tuner.find(wanted.text)
                }
            }
            TuneCurve {
                Layout.fillWidth: true
                highest: root.tuner.chartTop
                objectName: "tuneCurve"
                points: root.tuner.curve
                unit: root.tuner.measure === 1 ? "" : "%"
                wanted: root.tuner.wantedHeight
            }
            JobBar {
                Layout.fillWidth: true
                job: root.tuner.job
            }
            Paragraph {
                Layout.fillWidth: true
                color: root.tuner.reached ? Theme.good : root.tuner.finding ? Theme.bad : Theme.dim
                font.pixelSize: Theme.textSize
                objectName: "tuneFinding"
                text: root.tuner.finding || (root.running ? qsTr("Trying values, each on the same seeds…") : qsTr("Cancelled."))
            }
            Paragraph {
                Layout.fillWidth: true
                Layout.minimumHeight: 32
                color: Theme.text
                objectName: "tuneEffects"
                text: root.tuner.effects
                verticalAlignment: Text.AlignTop
                visible: true
            }
            RowLayout {
                spacing: Theme.gap

                Dropdown {
                    Accessible.name: qsTr("Bot")
                    Layout.maximumWidth: 150
                    objectName: "tuneBot"
                    text: qsTr("%1 bot").arg(root.tuner.botName)

                    onClicked: {
                        bots.options = root.tuner.bots();
                        bots.open();
                    }

                    Picker {
                        id: bots

                        currentKey: root.tuner.bot

                        onPicked: key => root.tuner.bot = key
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    text: root.tuner.partyName
                }
                PushButton {
                    objectName: "tuneClose"
                    text: qsTr("Close")

                    onClicked: dialog.close()
                }
                PushButton {
                    enabled: root.tuner.value !== ""
                    objectName: "tuneApply"
                    primary: true
                    text: !enabled ? qsTr("Apply") : root.tuner.reached ? qsTr("Apply %1").arg(root.tuner.value) : qsTr("Apply the nearest, %1").arg(root.tuner.value)

                    onClicked: root.tuner.apply()
                }
            }
        }
    }

    Connections {
        function onTuningWanted(node: FormNode) {
            root.tuner.begin(node);
            root.open();
        }

        target: BalanceFields
    }
    Connections {
        function onDismissed() {
            root.popup?.close();
        }

        target: root.tuner
    }
}

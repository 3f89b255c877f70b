import QtQuick
import QtQuick.Layouts
import Battlewright

// The card under the preview that shows the predicted outcome of the fight.
Rectangle {
    id: root

    required property BalanceTools balance
    // For a short window: the same figures in less height.
    property bool compact: false

    readonly property ForecastModel forecast: balance.forecast
    readonly property var figures: forecast.figures
    readonly property bool known: figures.rate !== undefined
    readonly property bool narrow: width < 520

    color: Theme.window
    implicitHeight: !balance.live ? 34 : (compact ? 114 : 146) + ladder.height
    objectName: "forecast"
    radius: Theme.cardRadius

    RowLayout {
        id: heading

        height: 24
        spacing: 0
        width: root.width - 20
        x: 14
        y: 5

        Heading {
            font.pixelSize: Theme.textSize
            rightPadding: Theme.gap
            text: qsTr("Forecast")
        }
        Caption {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            objectName: "forecastFight"
            text: !root.balance.live ? qsTr("Paused") : root.known ? qsTr("%1 against %2").arg(root.figures.party).arg(root.figures.troop) : ""
        }
        PushButton {
            Accessible.name: qsTr("Bot")
            Layout.maximumWidth: 140
            flat: true
            hint: qsTr("Who plays the heroes in the forecast.")
            implicitHeight: 24
            objectName: "forecastBot"
            text: root.known ? qsTr("%1 bot").arg(root.figures.bot) : qsTr("Bot")
            visible: root.balance.live

            onClicked: {
                bots.options = root.forecast.bots();
                bots.open();
            }

            Picker {
                id: bots

                currentKey: root.figures.botKey ?? ""

                onPicked: key => root.forecast.bot = key
            }
        }
        PushButton {
            Accessible.name: root.balance.live ? qsTr("Pause the forecast") : qsTr("Resume the forecast")
            flat: true
            hint: qsTr("While it is paused, no battles are played in the background.")
            implicitHeight: 24
            objectName: "forecastPause"
            text: root.balance.live ? qsTr("Pause") : qsTr("Resume")

            onClicked: root.balance.live = !root.balance.live
        }
    }
    LadderRow {
        id: ladder

        anchors.bottom: parent.bottom
        anchors.bottomMargin: 5
        forecast: root.forecast
        narrow: root.narrow
        opacity: details.opacity
        visible: root.known
        width: root.width - 28
        x: 14
    }
    Item {
        id: details

        anchors.bottomMargin: ladder.height + 7
        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 14
        anchors.topMargin: heading.y + heading.height
        opacity: root.forecast.trouble !== "" ? 0.12 : root.forecast.stale ? 0.6 : 1
        visible: root.known

        Column {
            id: words

            width: Math.min(236, parent.width * 0.52)

            Row {
                spacing: 6

                PlainText {
                    id: rate

                    color: !root.figures.winsBounded ? Theme.text : root.figures.winsMissed ? Theme.bad : Theme.good
                    font.pixelSize: root.compact ? 22 : 32
                    font.weight: Font.Bold
                    height: root.compact ? 26 : 38
                    objectName: "forecastRate"
                    text: root.figures.rate ?? ""
                }
                Caption {
                    Accessible.description: root.figures.interval ?? ""
                    anchors.baseline: rate.baseline
                    objectName: "forecastMargin"
                    text: root.figures.margin ?? ""

                    HoverHandler {
                        id: marginHover
                    }
                    HintArea {
                        text: root.figures.interval ?? ""
                        wanted: marginHover.hovered
                    }
                }
                Caption {
                    anchors.baseline: rate.baseline
                    objectName: "forecastBattles"
                    text: "· " + root.figures.battles
                }
            }
            Caption {
                height: root.compact ? 16 : 18
                objectName: "forecastWins"
                text: root.figures.wins ?? ""
                width: words.width
            }
            Caption {
                color: root.figures.turnsMissed ? Theme.bad : Theme.dim
                height: root.compact ? 16 : 18
                objectName: "forecastTurns"
                text: root.figures.turns ?? ""
                width: words.width
            }
            Caption {
                color: root.figures.lifeMissed ? Theme.bad : Theme.dim
                height: 16
                text: root.figures.life ?? ""
                visible: !root.compact
                width: words.width
            }
        }
        PushButton {
            id: watch

            anchors.bottom: parent.bottom
            enabled: !root.forecast.stale
            flat: true
            hint: qsTr("Loads a battle that was not won into the preview. Again gives the next.")
            implicitHeight: 20
            objectName: "watchLoss"
            text: qsTr("Watch a loss")
            visible: root.figures.hasLoss ?? false
            x: -6

            onClicked: root.forecast.watchLoss()
        }
        TurnChart {
            anchors.bottomMargin: shift.height
            anchors.fill: parent
            anchors.leftMargin: words.width + Theme.gap
            anchors.topMargin: 2
            bars: root.figures.bars ?? []
        }
        Caption {
            id: shift

            anchors.bottom: parent.bottom
            anchors.right: parent.right
            color: root.figures.shift ? Theme.link : Theme.dim
            height: 20
            horizontalAlignment: Text.AlignRight
            objectName: "forecastShift"
            text: root.figures.shift || (root.narrow ? qsTr("battles by their last turn") : qsTr("battles by their last turn · updates as you edit"))
            width: parent.width - (watch.visible ? watch.width : 0)
        }
    }
    Paragraph {
        anchors.fill: parent
        anchors.margins: 14
        anchors.topMargin: 30
        color: root.forecast.trouble ? Theme.bad : Theme.dim
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        objectName: "forecastTrouble"
        text: !root.balance.live ? "" : root.forecast.trouble || (root.known ? "" : root.forecast.job.running ? qsTr("Playing the first battles…") : qsTr("Add a troop, and its win rate shows here."))
    }
}

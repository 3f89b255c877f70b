pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Battlewright

// The whole project's balance. A row leads to the record that it is about, or to a battle that shows it.
FocusScope {
    id: root

    required property BalanceReport report

    readonly property var lines: report.lines
    readonly property bool running: report.job.running

    function goTo(index: int) {
        if (lines[index]?.hasExample && !report.stale)
            report.watch(index);
        else if (lines[index]?.path)
            report.goTo(lines[index].path);
    }

    objectName: "balancePage"

    Keys.onEscapePressed: report.shown = false
    onVisibleChanged: if (visible) list.forceActiveFocus()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.bottomMargin: 0
        anchors.rightMargin: 4
        spacing: 6

        RowLayout {
            Layout.rightMargin: 12
            spacing: Theme.gap

            Heading {
                font.pixelSize: Theme.titleSize
                text: qsTr("Balance")
            }
            PlainText {
                Layout.fillWidth: true
                color: root.report.stale ? Theme.dim : !root.report.passes ? Theme.bad : root.report.meetsAny ? Theme.good : Theme.dim
                leftPadding: 4
                objectName: "balanceHeadline"
                text: root.report.headline
                topPadding: 5
            }
            PushButton {
                objectName: "balanceRun"
                text: root.running ? qsTr("Cancel") : qsTr("Run again")
                visible: root.running || root.report.stale || root.report.partial

                onClicked: root.running ? root.report.job.finishEarly() : root.report.run(root.report.deep && root.report.partial)
            }
            PushButton {
                hint: qsTr("Also plays the expert: its goals, each troop's ladder, and exploits. It takes up to half a minute for each hard fight.")
                objectName: "balanceDeep"
                text: qsTr("Deep run")
                visible: !root.running && (!root.report.deep || root.report.stale)

                onClicked: root.report.run(true)
            }
            PushButton {
                enabled: !root.report.stale
                hint: qsTr("Writes this page as one HTML file.")
                objectName: "balanceSave"
                text: qsTr("Save report…")

                onClicked: root.report.askSave()
            }
            IconButton {
                iconName: "close"
                objectName: "balanceClose"
                text: qsTr("Close the Balance page")

                onClicked: root.report.shown = false
            }
        }
        Caption {
            Layout.fillWidth: true
            objectName: "balanceStatus"
            text: root.running ? qsTr("Playing… %1%  %2").arg(Math.round(100 * root.report.job.progress)).arg(root.report.job.subject) : !root.report.stale ? root.report.method : root.lines.length > 0 ? qsTr("Cancelled. These figures are from before the last edit.") : qsTr("Cancelled.")
        }
        JobBar {
            Layout.fillWidth: true
            Layout.rightMargin: 12
            job: root.report.job
        }
        ListView {
            id: list

            Accessible.name: qsTr("Balance")
            Accessible.role: Accessible.List
            Layout.fillHeight: true
            Layout.fillWidth: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0
            clip: true
            highlightMoveDuration: 0
            model: root.lines.length
            objectName: "balanceLines"
            opacity: root.report.stale ? 0.45 : 1

            Keys.onEnterPressed: root.goTo(currentIndex)
            Keys.onReturnPressed: root.goTo(currentIndex)
            ScrollBar.vertical: ThinScrollBar {}
            delegate: ReportLine {
                required property int index

                line: root.lines[index] ?? {}
                ringed: list.activeFocus && index === list.currentIndex
                width: list.width - 12

                onActivated: root.goTo(index)
            }
        }
    }
}

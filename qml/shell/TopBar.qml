pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

Rectangle {
    id: root

    required property Commands commands
    required property FileCommands files

    readonly property MenuBar menus: menuBar

    color: Theme.panel
    implicitHeight: 47

    GoToBar {
        actions: root.commands.find
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(480, root.width - 2 * 380)
        x: Math.max(menuBar.x + menuBar.width + Theme.margin, (root.width - width) / 2)
    }
    MenuBar {
        id: menuBar

        anchors.verticalCenter: parent.verticalCenter
        background: null
        x: 6

        delegate: MenuBarItem {
            id: title

            horizontalPadding: 10
            implicitHeight: Theme.controlHeight
            leftPadding: 10
            objectName: "menuBar:" + text.replace("&", "")
            rightPadding: 10

            background: Rectangle {
                color: Theme.raised
                radius: Theme.radius
                // Qt leaves a title highlighted after Esc has closed its menu.
                visible: title.hovered || title.visualFocus || title.menu.visible
            }
            contentItem: PlainText {
                text: title.text.replace("&", "")
            }
        }

        BarMenu {
            title: qsTr("&File")

            MenuRow { action: root.commands.startScreen }
            MenuRow { action: root.commands.newProject }
            BarMenu {
                id: samples

                title: qsTr("New from a sample")

                Repeater {
                    model: root.files.samples

                    MenuRow {
                        required property string modelData

                        text: modelData

                        onTriggered: {
                            samples.dismiss();
                            root.files.askNewFromSample(modelData);
                        }
                    }
                }
            }
            MenuRow { action: root.commands.open }
            BarMenu {
                id: recent

                enabled: root.files.recent.length > 0
                title: qsTr("Recent")
                width: 420

                Repeater {
                    model: root.files.recent

                    MenuRow {
                        required property string modelData

                        text: modelData

                        onTriggered: {
                            recent.dismiss();
                            root.files.open(modelData);
                        }
                    }
                }
            }
            MenuGap {}
            MenuRow { action: root.commands.importGame }
            MenuRow { action: root.commands.importReport }
            MenuRow { action: root.commands.writeBack }
            MenuRow { action: root.commands.bringIn }
            MenuGap {}
            MenuRow { action: root.commands.sheets.importCsv }
            MenuRow { action: root.commands.sheets.exportCsv }
            TextFolderMenu { editor: root.commands.editor }
            MenuGap {}
            MenuRow { action: root.commands.saveCopy }
            MenuRow { action: root.commands.backups }
            MenuGap {}
            MenuRow { action: root.commands.exportPack }
            MenuRow { action: root.commands.exportPage }
            MenuRow { action: root.commands.exportGodot }
            MenuRow { action: root.commands.exportWindows }
            MenuRow { action: root.commands.exportLinux }
            MenuGap {}
            MenuRow { action: root.commands.quit }
        }
        BarMenu {
            title: qsTr("&Edit")

            MenuRow { action: root.commands.undo; keys: "Ctrl+Z" }
            MenuRow { action: root.commands.redo; keys: "Ctrl+Shift+Z" }
            MenuGap {}
            MenuRow { action: root.commands.newRecord }
            TemplateMenu { editor: root.commands.editor }
            MenuRow { action: root.commands.reuse.variant }
            MenuRow { action: root.commands.duplicate }
            MenuGap {}
            MenuRow { action: root.commands.reuse.copy; keys: "Ctrl+C" }
            MenuRow { action: root.commands.reuse.paste; keys: "Ctrl+V" }
            MenuGap {}
            MenuRow { action: root.commands.selectAll; keys: "Ctrl+A" }
            MenuRow { action: root.commands.find.tags }
            MoveMenu { actions: root.commands.move }
            MenuRow { action: root.commands.remove }
            MenuGap {}
            MenuRow { action: root.commands.find.replace }
        }
        BarMenu {
            title: qsTr("&View")

            MenuRow { action: root.commands.find.goTo }
            MenuRow { action: root.commands.find.back }
            MenuRow { action: root.commands.find.forward }
            MenuRow { action: root.commands.filter }
            MenuRow { action: root.commands.find.unused }
            MenuGap {}
            MenuRow { action: root.commands.sheets.table }
            MenuRow { action: root.commands.balance }
            MenuRow { action: root.commands.problems }
            MenuRow { action: root.commands.resetLayout }
            MenuRow { action: root.commands.theme }
            EditorLanguageMenu { language: root.commands.editor.language }
        }
        BarMenu {
            title: qsTr("&Battle")

            MenuRow { action: root.commands.battle.restart }
            MenuRow { action: root.commands.battle.pause }
            MenuRow { action: root.commands.battle.step }
            MenuRow { action: root.commands.battle.autoPlay }
        }
        BarMenu {
            title: qsTr("&Help")

            MenuRow { action: root.commands.firstFight }
            MenuRow { action: root.commands.formulaHelp }
            MenuRow { action: root.commands.keyHelp }
        }
    }
    PushButton {
        anchors.right: pageButton.left
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        checked: root.commands.editor.balance.report.shown
        enabled: root.commands.balance.enabled
        hint: qsTr("Every troop against its goals (Ctrl+B)")
        horizontalPadding: 16
        objectName: "balanceButton"
        text: root.commands.balance.text

        onClicked: root.commands.balance.trigger()
    }
    PushButton {
        id: pageButton

        anchors.right: exportButton.left
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        enabled: root.commands.exportPage.enabled
        hint: qsTr("Writes one web page that a play-tester opens in a browser.")
        horizontalPadding: 16
        objectName: "exportPageButton"
        text: qsTr("Export page")

        onClicked: root.commands.exportPage.trigger()
    }
    PushButton {
        id: exportButton

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        enabled: root.commands.exportPack.enabled
        horizontalPadding: 24
        objectName: "exportButton"
        primary: true
        text: qsTr("Export pack")

        onClicked: root.commands.exportPack.trigger()
    }
    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: 1
        width: parent.width
    }
}

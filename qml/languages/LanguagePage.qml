pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

RecordPage {
    id: root

    tabbed: true

    panels: PagePanel {
        after: true
        tab: "Texts"

        Column {
            id: panel

            spacing: Theme.gap

            LanguageTexts {
                id: texts

                form: root.form
                query: search.text.trim()
            }
            StringsTransfer {
                id: transfer

                form: root.form
            }
            Flow {
                spacing: 6
                width: panel.width

                Repeater {
                    model: [
                        { "key": "all", "label": qsTr("All: %1") },
                        { "key": "missing", "label": qsTr("Missing: %1") },
                        { "key": "outdated", "label": qsTr("Outdated: %1") }
                    ]

                    PushButton {
                        required property var modelData

                        checked: texts.filter === modelData.key
                        objectName: "texts:" + modelData.key
                        text: modelData.label.arg(texts.counts[modelData.key] ?? 0)

                        onClicked: {
                            root.project.commitTyping();
                            texts.filter = modelData.key;
                        }
                    }
                }
                TextBox {
                    id: search

                    Accessible.name: placeholderText
                    objectName: "textsQuery"
                    placeholderText: qsTr("Filter texts")
                    width: 130
                }
                PushButton {
                    hint: qsTr("For a translator's tools, such as Qt Linguist")
                    objectName: "exportXliff"
                    text: qsTr("Export XLIFF…")

                    onClicked: transfer.askExport("xlf")
                }
                PushButton {
                    hint: qsTr("For a spreadsheet")
                    objectName: "exportStringsCsv"
                    text: qsTr("Export CSV…")

                    onClicked: transfer.askExport("csv")
                }
                PushButton {
                    objectName: "importStrings"
                    text: qsTr("Import…")

                    onClicked: transfer.askImport()
                }
            }
            Paragraph {
                color: transfer.wasRefused ? Theme.bad : Theme.dim
                objectName: "importFaults"
                text: transfer.wasRefused ? qsTr("Nothing was imported, because of these faults:\n%1").arg(transfer.faults) : transfer.faults
                visible: transfer.faults !== ""
                width: panel.width
            }
            PushButton {
                objectName: "importTheRest"
                text: qsTr("Import the rest")
                visible: transfer.wasRefused

                onClicked: transfer.importTheRest()
            }
            Paragraph {
                color: Theme.dim
                text: qsTr("The stage's own words come model-translated, and are shown in grey. Type over one to correct it.")
                visible: texts.hasIncludedWords
                width: panel.width
            }
            ListView {
                id: list

                activeFocusOnTab: false
                boundsBehavior: Flickable.StopAtBounds
                clip: true
                height: Math.max(240, root.height - y - 230)
                model: texts
                objectName: "texts"
                spacing: 10
                width: panel.width

                ScrollBar.vertical: ThinScrollBar {}

                delegate: TranslationRow {
                    // Qt 6.8 may finish a row that is out of view after the page has gone.
                    project: root ? root.project : null
                    width: list ? list.width - 10 : 0

                    onFocused: list.currentIndex = index
                    onOpened: texts.goTo(path)
                    onTranslated: (at, words) => texts.translate(at, words)
                }

                Caption {
                    anchors.centerIn: parent
                    text: qsTr("No text matches.")
                    visible: list.count === 0
                }
            }
        }
    }
}

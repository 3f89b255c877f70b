pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Battlewright

PreviewScroller {
    id: root

    required property Preview preview

    readonly property var events: preview.whyNot.events
    readonly property var commands: preview.whyNot.commands
    readonly property string deciding: preview.whyNot.deciding

    SectionLabel {
        text: qsTr("Events")
    }
    Repeater {
        model: root.events.length

        Column {
            id: entry

            required property int index

            readonly property var status: root.events[index] ?? { name: "", ran: false, brief: "", reasons: [] }

            width: root.rowWidth

            RowLayout {
                spacing: Theme.gap
                width: parent.width

                PlainText {
                    Layout.alignment: Qt.AlignTop
                    Layout.maximumWidth: root.rowWidth * 0.45
                    font.weight: Font.Medium
                    text: entry.status.name
                }
                Paragraph {
                    Layout.fillWidth: true
                    color: entry.status.ran ? Theme.good : Theme.dim
                    horizontalAlignment: Text.AlignRight
                    objectName: "eventStatus:" + entry.status.name
                    text: entry.status.brief
                }
            }
            ReasonList {
                preview: root.preview
                reasons: entry.status.reasons
                width: parent.width - x
                x: 8
            }
        }
    }
    Paragraph {
        text: root.events.length > 0 ? "" : qsTr("This troop has no events. Add them on its page, under Events.")
        width: root.rowWidth
    }
    SectionLabel {
        text: root.deciding ? qsTr("%1's dimmed commands").arg(root.deciding) : qsTr("Dimmed commands")
        topPadding: 4
        width: root.rowWidth
    }
    ReasonList {
        preview: root.preview
        reasons: root.commands
        width: root.rowWidth
    }
    Paragraph {
        text: root.commands.length > 0 ? "" : root.deciding ? qsTr("None: every command can be used.") : qsTr("They are listed while a hero's menu is open.")
        width: root.rowWidth
    }
    Paragraph {
        text: qsTr("For an enemy's choice, with its rules and their odds, open its action in the log.")
        width: root.rowWidth
    }
}

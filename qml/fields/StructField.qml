pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// A struct or a union: a title if it has a name, then its sentence or its fields, then its lists of steps.
Field {
    id: root

    required property StructNode node
    // A few words opposite the title.
    property string note
    property color noteInk: Theme.dim

    readonly property bool titled: node.title !== null
    readonly property bool hasSentence: node.sentence.length > 0
    readonly property var more: Array.from(node.more).filter(each => each.applies)
    // Leaves room on the first line for a list item's buttons.
    readonly property real trailing: node.isItem ? 24 : 0

    implicitHeight: column.implicitHeight

    Caption {
        id: noteLabel

        color: root.noteInk
        height: Theme.controlHeight
        objectName: "note:" + root.node.name
        text: root.note
        visible: text !== ""
        // The title gets its width first, and this takes what is left.
        width: Math.min(Math.ceil(implicitWidth), Math.max(70, root.width - 2 * root.trailing - titleSlot.implicitWidth))
        x: root.width - width - 2 * root.trailing - 2

        HoverHandler {
            id: noteHover
        }
        HintArea {
            text: root.note
            wanted: noteHover.hovered && noteLabel.truncated
        }
    }
    Column {
        id: column

        spacing: root.titled ? 6 : 2
        width: root.width

        Slot {
            id: titleSlot

            component: root.titled ? title : null
            visible: root.titled
            width: column.width - 2 * root.trailing - noteLabel.width
            x: -6

            Component {
                id: title

                TitleBox {
                    font.pixelSize: Theme.headingSize
                    node: root.node.title
                    placeholderText: qsTr("Name it")
                }
            }
        }
        Item {
            height: sentence.height + 6
            visible: root.hasSentence
            width: column.width

            Sentence {
                id: sentence

                ink: root.titled ? Theme.accent : root.ink
                node: root.node
                width: moreButton.x + (moreButton.visible ? 0 : moreButton.width)
                wordColor: root.titled ? Theme.dim : Theme.text
                y: 3
            }
            IconButton {
                id: moreButton

                checked: root.node.showsMore
                focusPolicy: Qt.StrongFocus
                iconName: "sliders"
                objectName: "more:" + root.node.name
                opacity: checked || hovered || activeFocus ? 1 : 0.6
                text: qsTr("More: %1").arg(root.more.map(node => node.label).join(", "))
                visible: root.more.length > 0
                x: column.width - width - root.trailing
                y: 2

                onClicked: root.node.showsMore = !root.node.showsMore
            }
        }
        ProblemNote {
            node: root.node
            width: column.width
        }
        Rectangle {
            color: Theme.wash(Theme.faint)
            height: moreFields.implicitHeight + 20
            radius: Theme.radius
            visible: root.node.showsMore && moreButton.visible
            width: column.width

            FieldColumn {
                id: moreFields

                nested: true
                nodes: root.node.showsMore ? root.node.more : []
                width: column.width - 20
                x: 10
                y: 10
            }
        }
        Repeater {
            model: root.node.sections

            FieldSection {
                required property var modelData

                nested: true
                owner: root.node
                section: modelData
                width: column.width
            }
        }
        Repeater {
            model: root.node.blocks

            Block {
                required property int index
                required property FormNode modelData

                indented: !root.titled
                labelled: index > 0 || !root.hasSentence
                node: modelData
                width: column.width
            }
        }
    }
}

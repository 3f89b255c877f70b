pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The record's name, its key and what uses it, beside its sprite.
Item {
    id: root

    required property Form form
    required property StructNode node
    property bool showsPicture
    // Buttons that go under the key.
    property alias buttons: buttonRow.data

    implicitHeight: Math.max(column.height, picture.visible ? picture.height : 0)

    Column {
        id: column

        width: root.width - (picture.visible ? picture.width + Theme.gap : 0)

        TitleBox {
            font.pixelSize: Theme.titleSize
            height: 34
            node: root.node.title
            placeholderText: qsTr("Name it")
            width: column.width + 6
            x: -6
        }
        Row {
            Caption {
                id: key

                height: 20
                text: root.form.key + (root.form.usage ? " ·" : "")
                width: Math.min(implicitWidth, column.width / 2)
            }
            PushButton {
                id: usage

                flat: true
                height: 20
                horizontalPadding: 4
                objectName: "usedBy"
                text: root.form.usage
                visible: text !== ""
                width: Math.min(implicitWidth, column.width - key.width - (give.visible ? give.width : 0))

                onClicked: users.open()

                contentItem: Caption {
                    color: usage.hovered ? Theme.link : Theme.dim
                    text: usage.text
                }

                LazyPopup {
                    id: users

                    component: RecordPicker {
                        emptyText: query ? qsTr("Nothing matches.") : qsTr("No other record names this one yet.")
                        offer: root.form.users(query)

                        onPicked: key => root.form.goToUser(key)
                    }
                }
            }
            PushButton {
                id: give

                flat: true
                height: 20
                horizontalPadding: 4
                objectName: "giveTo"
                text: recipients.action
                visible: text !== ""

                onClicked: chooser.open()

                Recipients {
                    id: recipients

                    form: root.form
                }
                LazyPopup {
                    id: chooser

                    component: RecordPicker {
                        offer: recipients.offer(query)

                        onPicked: key => recipients.give(key)
                    }
                }
            }
        }
        Row {
            id: buttonRow

            topPadding: children.length > 0 ? 4 : 0
            x: -6
        }
        ProblemNote {
            node: root.node
            width: column.width
        }
    }
    PushButton {
        id: picture

        anchors.right: parent.right
        height: 84
        hint: text
        horizontalPadding: 0
        objectName: "pagePicture"
        text: qsTr("Choose the sprite")
        visible: root.showsPicture
        width: 84

        onClicked: sprites.open()

        contentItem: Thumbnail {
            size: 84
            source: root.showsPicture ? root.form.picture : ""

            Caption {
                anchors.centerIn: parent
                color: Theme.accent
                text: qsTr("+ Sprite")
                visible: root.showsPicture && root.form.picture === ""
            }
            FocusRing {
                visible: picture.hovered || picture.visualFocus
            }
        }

        LazyPopup {
            id: sprites

            component: LinkPicker {
                node: root.node.fieldNode("sprite") as LinkNode
            }
        }
    }
}

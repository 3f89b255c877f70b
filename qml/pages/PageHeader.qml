pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The record's name, its key and what uses it, beside its sprite.
Item {
    id: root

    required property Form form
    required property StructNode node
    property bool showsPicture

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
                width: Math.min(implicitWidth, column.width - key.width)

                onClicked: users.open()

                contentItem: Caption {
                    color: usage.hovered ? Theme.link : Theme.dim
                    text: usage.text
                }

                Opener {
                    id: users

                    component: Picker {
                        options: root.form.users()
                        pictures: true

                        onPicked: key => root.form.goToUser(key)
                    }
                }
            }
        }
        ProblemNote {
            node: root.node
            width: column.width
        }
    }
    Thumbnail {
        id: picture

        anchors.right: parent.right
        objectName: "pagePicture"
        size: 84
        source: visible ? root.form.picture : ""
        title: root.form.title
        visible: root.showsPicture
    }
}

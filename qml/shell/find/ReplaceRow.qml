import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// One occurrence in find and replace: where it is, and how its text would change.
T.AbstractButton {
    id: root

    required property int index
    required property string place
    required property string before
    required property string found
    required property string replacement
    required property string after
    required property bool ticked
    required property string refusal
    property bool highlighted

    signal followed

    Accessible.checked: ticked
    Accessible.name: place
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    implicitHeight: 44
    leftPadding: Theme.gap
    objectName: "change:" + index
    rightPadding: 14

    background: Rectangle {
        color: root.highlighted ? Theme.line : Theme.raised
        radius: Theme.radius
        visible: root.highlighted || root.hovered
    }
    contentItem: RowLayout {
        spacing: 10

        TickBox {
            Accessible.ignored: true
            enabled: root.refusal === ""
            focusPolicy: Qt.NoFocus
            ticked: root.ticked

            onClicked: root.clicked()
        }
        Column {
            Layout.fillWidth: true
            clip: true
            spacing: 2

            Caption {
                elide: Text.ElideMiddle
                text: root.place
                width: parent.width
            }
            Row {
                width: parent.width

                PlainText {
                    text: root.before
                }
                PlainText {
                    color: root.ticked ? Theme.bad : Theme.accent
                    font.strikeout: root.ticked
                    text: root.found
                }
                PlainText {
                    color: Theme.good
                    text: root.replacement
                    visible: root.ticked
                }
                PlainText {
                    text: root.after
                    width: Math.max(1, parent.width - x)
                }
            }
        }
        Caption {
            text: root.refusal
            visible: text !== ""
        }
        IconButton {
            focusPolicy: Qt.NoFocus
            iconName: "go"
            objectName: "goToChange:" + root.index
            text: qsTr("Go to this field (Enter)")

            onClicked: root.followed()
        }
    }
}

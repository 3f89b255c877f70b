import QtQuick
import QtQuick.Templates as T
import Battlewright

T.AbstractButton {
    id: root

    required property var modelData

    signal forgotten

    Accessible.name: modelData.name
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    implicitHeight: 46
    leftPadding: 10
    objectName: "recent:" + modelData.name
    rightPadding: 34
    topPadding: 6

    Keys.onDeletePressed: forgotten()
    Keys.onDownPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.TabFocusReason)

    background: Rectangle {
        color: Theme.raised
        radius: Theme.radius
        visible: root.hovered || root.activeFocus

        FocusRing {
            opacity: 0.4
            visible: root.activeFocus
        }
    }
    contentItem: Column {
        spacing: 2

        PlainText {
            font.weight: Font.Medium
            text: root.modelData.name
            width: parent.width
        }
        Caption {
            elide: Text.ElideMiddle
            text: root.modelData.detail
            width: parent.width
        }
    }

    IconButton {
        anchors.verticalCenter: parent.verticalCenter
        focusPolicy: Qt.NoFocus
        iconName: "close"
        objectName: "forget:" + root.modelData.name
        opacity: root.hovered || root.activeFocus ? 1 : 0
        text: qsTr("Take off this list. The file stays.")
        x: root.width - width - 6

        onClicked: root.forgotten()
    }
}

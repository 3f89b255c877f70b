import QtQuick
import QtQuick.Templates as T
import Battlewright

T.AbstractButton {
    id: root

    required property var modelData

    Accessible.description: modelData.detail
    Accessible.name: modelData.title
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    implicitHeight: implicitContentHeight + 16
    objectName: "sample:" + modelData.name
    padding: 6

    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Card {
        border.color: root.visualFocus || root.hovered ? Theme.accent : Theme.line
    }
    contentItem: Column {
        spacing: 2

        Image {
            asynchronous: true
            height: Math.round(width * 0.6)
            source: width > 0 ? root.modelData.image : ""
            sourceSize.height: height
            sourceSize.width: width
            width: root.availableWidth
        }
        Heading {
            leftPadding: 6
            text: root.modelData.title
            topPadding: 6
            width: root.availableWidth
        }
        Caption {
            leftPadding: 6
            text: root.modelData.detail
            width: root.availableWidth
        }
    }
}

import QtQuick
import QtQuick.Templates as T
import Battlewright

T.MenuSeparator {
    implicitHeight: 9
    verticalPadding: 4

    contentItem: Rectangle {
        color: Theme.line
    }
}

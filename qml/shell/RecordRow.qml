import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

T.AbstractButton {
    id: root

    required property int index
    required property string key
    required property string title
    required property string detail
    required property string picture
    required property int errors
    required property bool selected
    // Null unless the record is a troop.
    property TargetChecker checker
    // Its page is on show.
    property bool chosen
    // It is one of several that are selected.
    property bool tinted
    property bool ringed
    property bool titleIsCut: false

    signal menuWanted(real x, real y)
    // A click with Shift, which extends the selection, or with Ctrl.
    signal modifierClicked(bool extending)

    Accessible.name: title
    Accessible.role: Accessible.ListItem
    Accessible.selected: selected
    focusPolicy: Qt.NoFocus
    horizontalPadding: 13
    hoverEnabled: true
    implicitHeight: 54
    leftInset: 6
    objectName: "record:" + title
    rightInset: 6

    background: Rectangle {
        color: root.tinted ? Theme.wash(Theme.accent) : root.chosen ? Theme.raised : Theme.panel
        radius: Theme.radius
        visible: root.tinted || root.chosen || root.hovered

        FocusRing {
            opacity: 0.4
            visible: root.ringed
        }
    }
    contentItem: RowLayout {
        spacing: 10

        Thumbnail {
            source: root.picture
            title: root.title
        }
        Column {
            Layout.fillWidth: true
            spacing: 2

            PlainText {
                font.weight: Font.Medium
                text: root.title
                width: parent.width

                onTruncatedChanged: root.titleIsCut = truncated
            }
            Caption {
                color: root.errors > 0 || standing.missed ? Theme.bad : standing.met ? Theme.good : Theme.dim
                objectName: "detail:" + root.title
                text: root.errors === 0 ? standing.line || root.detail : qsTr("%n error(s)", "", root.errors)
                visible: text !== ""
                width: parent.width
            }
        }
    }

    HintArea {
        text: root.title
        wanted: root.hovered && !root.chosen && root.titleIsCut
    }
    MouseArea {
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        anchors.fill: parent

        onClicked: mouse => mouse.button === Qt.RightButton ? root.menuWanted(mouse.x, mouse.y) : root.modifierClicked((mouse.modifiers & Qt.ShiftModifier) !== 0)
        // A plain click is left to the button.
        onPressed: mouse => mouse.accepted = mouse.button === Qt.RightButton || (mouse.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0
    }
    TroopWatch {
        id: standing

        checker: root.checker
        troop: root.key
    }
}

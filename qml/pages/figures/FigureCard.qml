import QtQuick
import Battlewright

// A titled card of figures, with what they are about beside the title. It says why when there are none.
Card {
    id: root

    required property PageFigures figures
    property string title
    property string footnote
    // Its content is worth showing even with no figures.
    property bool staysOnTrouble: false
    property alias choices: choiceRow.data
    default property alias content: body.data

    readonly property real innerWidth: width - 28
    // Its height when it last had figures. It keeps that through a half-typed formula, so the fields below stay put.
    property real fullHeight: 0

    implicitHeight: Math.max(column.height, figures.trouble ? fullHeight : 0) + 24

    data: Column {
        id: column

        spacing: 10
        width: root.innerWidth
        x: 14
        y: 12

        onHeightChanged: if (!root.figures.trouble) root.fullHeight = height

        Flow {
            id: choiceRow

            spacing: 6
            width: column.width

            Heading {
                height: Theme.chipHeight
                rightPadding: 4
                text: root.title
                visible: text !== ""
            }
        }
        Column {
            id: body

            spacing: 8
            visible: root.staysOnTrouble || root.figures.trouble === ""
            width: column.width
        }
        Paragraph {
            objectName: "footnote:" + root.objectName
            text: root.figures.trouble || root.footnote
            width: column.width
        }
    }
}

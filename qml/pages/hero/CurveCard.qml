pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// A class's curves, one at a time.
FigureCard {
    id: root

    required property Form form
    // A hero's level, to mark; 0 on the class's own page.
    property int level: 0

    footnote: ((level > 0 ? qsTr("This is the class's curve, which its other heroes share.") : qsTr("Drag a handle, or give it the focus and press Up or Down.")) + " " + growth.warning).trim()
    objectName: "curves"
    staysOnTrouble: growth.curves.length > 0
    title: level > 0 && growth.curves.length > 0 ? qsTr("%1's curves").arg(growth.className) : qsTr("Curves")

    figures: CurveFigures {
        id: growth

        form: root.form
    }

    Flow {
        spacing: 4
        width: root.innerWidth

        Repeater {
            model: growth.curves

            PushButton {
                required property var modelData

                checked: growth.shown === modelData.key
                height: 24
                horizontalPadding: 9
                objectName: "curve:" + modelData.key
                text: modelData.name

                onClicked: growth.shown = modelData.key
            }
        }
    }
    CurveChart {
        figures: growth
        level: root.level
        visible: growth.values.length > 0
        width: root.innerWidth
    }
}

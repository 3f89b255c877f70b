pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

FigureCard {
    id: root

    required property Form form

    property string brush: "blocked"
    property int slowCost: 2
    property string hazardKey
    readonly property var hazard: Array.from(painter.hazards).find(each => each.key === hazardKey) ?? painter.hazards[0]

    footnote: qsTr("Paint with the pointer, or with the arrow keys and Space. The right button clears. Drag anyone to where they start; the faint ones take a free cell.")
    objectName: "fieldPainter"
    staysOnTrouble: true

    choices: [
        Repeater {
            model: [
                { "key": "blocked", "label": qsTr("Blocked"), "hint": qsTr("Nobody can enter it") },
                { "key": "slow", "label": qsTr("Slow"), "hint": qsTr("Entering it uses up more of a move") },
                { "key": "hazard", "label": qsTr("Hazard"), "hint": root.hazard ? qsTr("It acts on whoever is there") : qsTr("Add one under Hazards first") },
                { "key": "open", "label": qsTr("Open"), "hint": qsTr("Plain ground") }
            ]

            PushButton {
                required property var modelData

                checked: root.brush === modelData.key
                enabled: modelData.key !== "hazard" || root.hazard !== undefined
                height: 26
                hint: modelData.hint
                objectName: "brush:" + modelData.key
                text: modelData.label

                onClicked: root.brush = modelData.key
            }
        },
        Dropdown {
            Accessible.name: qsTr("Cost of a slow cell")
            height: 26
            objectName: "slowCost"
            text: qsTr("Costs %1").arg(root.slowCost)
            visible: root.brush === "slow"

            onClicked: opener.open()

            LazyPopup {
                id: opener

                component: Picker {
                    currentKey: String(root.slowCost)
                    options: Array.of(2, 3, 4, 5, 9).map(cost => ({ "key": String(cost), "label": qsTr("Costs %1").arg(cost) }))

                    onPicked: key => root.slowCost = Number(key)
                }
            }
        },
        Dropdown {
            Accessible.name: qsTr("Hazard to paint")
            height: 26
            objectName: "paintedHazard"
            text: root.hazard?.label ?? ""
            visible: root.brush === "hazard" && root.hazard !== undefined

            onClicked: hazardOpener.open()

            LazyPopup {
                id: hazardOpener

                component: Picker {
                    currentKey: root.hazard?.key ?? ""
                    options: painter.hazards

                    onPicked: key => root.hazardKey = key
                }
            }
        }
    ]
    figures: FieldPainter {
        id: painter

        form: root.form
    }

    Flickable {
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: grid.height
        contentWidth: grid.width
        height: Math.min(grid.height, 360)
        interactive: contentWidth > width || contentHeight > height
        width: root.innerWidth

        ScrollBar.horizontal: ThinScrollBar {}
        ScrollBar.vertical: ThinScrollBar {}

        FieldGrid {
            id: grid

            cell: Math.max(18, Math.min(48, Math.floor((root.innerWidth - 1) / Math.max(1, painter.columnCount))))
            cost: root.brush === "blocked" ? 0 : root.brush === "slow" ? root.slowCost : 1
            hazard: root.brush === "hazard" ? root.hazard?.key ?? "" : ""
            painter: painter
        }
    }
}

import QtQuick
import Battlewright

Field {
    id: root

    required property ScalarNode node

    implicitHeight: box.implicitHeight
    implicitWidth: box.implicitWidth

    ValueBox {
        id: box

        clip: true
        color: Theme.link
        compact: root.compact
        fill: Theme.window
        font.family: Theme.monoFamily
        node: root.node
        outline: Theme.line
        width: root.width - unit.width
        wraps: true

        Keys.forwardTo: [completer]

        FormulaCompleter {
            id: completer

            box: box
        }

        // Underlines the column that the error names.
        Rectangle {
            readonly property rect letter: visible && box.cursorRectangle && box.contentWidth && box.height ? box.positionToRectangle(Math.min(root.node.errorColumn - 1, box.length)) : Qt.rect(0, 0, 0, 0)

            color: Theme.bad
            height: 2
            visible: root.node.errorColumn > 0 && box.text === root.node.text
            width: 8
            x: box.leftPadding + letter.x
            y: box.wrapped ? letter.y + letter.height - 1 : box.height / 2 + 7
        }
    }
    TuneButton {
        box: box
        node: root.node
    }
    UnitLabel {
        id: unit

        node: root.node
        shown: !root.compact
        x: box.width
    }
}

import QtQuick
import Battlewright

// The number of a route's columns or rows.
TextBox {
    required property int cells

    signal entered(int wanted)

    implicitWidth: 50
    text: String(cells)

    validator: RegularExpressionValidator {
        regularExpression: /[0-9]{0,3}/
    }

    Keys.onDownPressed: entered(cells - 1)
    Keys.onUpPressed: entered(cells + 1)
    onEditingFinished: {
        if (Number(text) > 0)
            entered(Number(text));
        text = Qt.binding(() => String(cells));
    }
}

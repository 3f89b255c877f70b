import QtQuick
import Battlewright

// A name that looks like a heading until it is pointed at.
ValueBox {
    fill: activeFocus ? Theme.window : "transparent"
    font.weight: Font.DemiBold
    leftPadding: 6
    outline: hovered ? Theme.line : "transparent"
}

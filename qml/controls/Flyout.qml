import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// A panel that opens under its parent and stays inside the window.
Popup {
    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    dim: false
    focus: true
    margins: Theme.gap
    modal: true
    padding: 6
    y: parent ? parent.height + 4 : 0

    background: Card {
        border.color: Theme.faint
    }
}

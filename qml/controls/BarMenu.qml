import QtQuick
import QtQuick.Controls.Basic
import Battlewright

Menu {
    padding: 5
    width: 300

    background: Card {
        border.color: Theme.faint
    }
    delegate: MenuRow {}
}

import QtQuick
import QtQuick.Controls.Basic
import Battlewright

ApplicationWindow {
    color: Theme.window
    height: 900
    title: "Battlewright"
    visible: true
    width: 1600
}

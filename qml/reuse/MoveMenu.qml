import QtQuick
import Battlewright

BarMenu {
    id: root

    required property MoveActions actions
    // The keys work in the list, but the table has its own uses for them.
    property bool showsKeys: true

    enabled: actions.up.enabled
    title: qsTr("Move")
    width: 240

    MenuRow { action: root.actions.up; keys: root.showsKeys ? "Alt+Up" : "" }
    MenuRow { action: root.actions.down; keys: root.showsKeys ? "Alt+Down" : "" }
    MenuRow { action: root.actions.toTop; keys: root.showsKeys ? "Alt+Home" : "" }
    MenuRow { action: root.actions.toBottom; keys: root.showsKeys ? "Alt+End" : "" }
}

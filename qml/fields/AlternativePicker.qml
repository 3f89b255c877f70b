import QtQuick
import Battlewright

// Changes which alternative a union holds.
Picker {
    required property StructNode node

    currentKey: node.tag
    options: node.alternatives()

    onPicked: key => node.become(key)
}

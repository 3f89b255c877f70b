import QtQuick
import Battlewright

// The control that suits a node. It is loaded by name because forms nest without end.
Loader {
    required property FormNode node
    property bool compact: false
    property bool nested: false
    property color ink: Theme.link

    Component.onCompleted: setSource(node.control + "Field.qml", {
        "node": node,
        "compact": compact,
        "nested": nested,
        "ink": ink
    })
}

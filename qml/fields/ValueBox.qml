import QtQuick
import Battlewright

// A one-line box for a node's value: outlined in a form, or a chip that grows with its text.
TextBox {
    id: root

    required property ScalarNode node
    property bool compact: false
    property color ink: Theme.link

    function finish() {
        typing.finish();
    }

    Accessible.description: node.help
    Accessible.name: node.label
    color: compact ? ink : Theme.text
    faulty: node.faulty
    fill: compact ? Theme.wash(ink) : Theme.window
    hoverEnabled: true
    implicitHeight: compact ? Theme.chipHeight : Theme.controlHeight
    implicitWidth: Math.ceil(Math.max(length > 0 ? metrics.advanceWidth : placeholderWidth, 8)) + leftPadding + rightPadding + 2
    leftPadding: compact ? 8 : 9
    objectName: node.name
    outline: compact ? "transparent" : Theme.line
    placeholderText: node.placeholder || (compact ? node.label : "")
    rightPadding: compact ? 6 : 9

    Keys.onEscapePressed: event => event.accepted = typing.cancel()
    onAccepted: typing.finish()
    onTextEdited: typing.edited()

    TextMetrics {
        id: metrics

        font: root.font
        text: root.text
    }
    Typing {
        id: typing

        input: root
        node: root.node
    }
    HintArea {
        text: root.node.help ? root.node.label + (root.node.unit ? " (" + root.node.unit + ")" : "") + ": " + root.node.help : ""
        wanted: root.compact && root.hovered && !root.activeFocus
    }
}

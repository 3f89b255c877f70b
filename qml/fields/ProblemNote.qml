import QtQuick
import Battlewright

Paragraph {
    required property FormNode node
    property bool shown: true

    color: node.faulty ? Theme.bad : Theme.accent
    objectName: "problem:" + node.name
    text: shown ? node.problems : ""
}

import QtQuick
import Battlewright

// Edits a value of another record in place, when the typing ends.
TextBox {
    id: root

    required property PageFigures figures
    required property Project project
    required property string path
    required property string stored
    property string problem

    // Why what was typed has been refused.
    property string refusal

    function finish() {
        if (text !== stored)
            refusal = figures.enter(path, text);
        text = Qt.binding(() => stored);
    }

    color: Theme.link
    faulty: problem !== "" || refusal !== ""
    font.family: Theme.monoFamily
    implicitHeight: Theme.chipHeight
    objectName: path
    text: stored

    Keys.onEscapePressed: text = Qt.binding(() => stored)
    onEditingFinished: finish()
    onStoredChanged: refusal = ""
    onTextChanged: if (!activeFocus) cursorPosition = 0

    Connections {
        function onTypingWanted() {
            root.finish();
        }

        target: root.project
    }
}

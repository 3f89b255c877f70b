import QtQuick
import QtQuick.Templates as T
import Battlewright

// One text: where it is used, and then its source beside its translation.
Column {
    id: root

    required property Project project
    required property int index
    required property string path
    required property string source
    required property string translation
    required property string place
    required property string status
    required property string remark

    readonly property real half: (width - Theme.gap) / 2
    // The text that is being typed for. The row may come to show another before the typing is committed.
    property string typedPath

    signal translated(string at, string words)
    signal opened
    signal focused

    function commit() {
        const at = typedPath;
        typedPath = "";
        if (at !== "" && box.text !== translation)
            translated(at, box.text);
    }

    spacing: 2

    Component.onDestruction: commit()
    // A list gives the focus to the row that becomes current.
    onActiveFocusChanged: if (activeFocus) box.forceActiveFocus()
    onTranslationChanged: {
        box.text = translation;
        typedPath = "";
    }

    Connections {
        function onTypingWanted() {
            root.commit();
        }

        target: root.project
    }
    Caption {
        color: placeHover.hovered ? Theme.link : Theme.dim
        objectName: "place:" + root.path
        text: root.place
        width: Math.min(implicitWidth, root.width)

        HoverHandler {
            id: placeHover

            cursorShape: Qt.PointingHandCursor
        }
        TapHandler {
            onTapped: root.opened()
        }
    }
    Row {
        spacing: Theme.gap

        Paragraph {
            color: Theme.text
            font.pixelSize: Theme.textSize
            text: root.source
            topPadding: 6
            width: root.half
        }
        T.TextArea {
            id: box

            Accessible.name: qsTr("Translation of “%1”").arg(root.source)
            activeFocusOnTab: true
            color: root.status === "included" && root.typedPath === "" ? Theme.dim : Theme.text
            font.family: Theme.family
            font.pixelSize: Theme.textSize
            implicitHeight: Math.max(Theme.controlHeight, contentHeight + topPadding + bottomPadding)
            objectName: "translation:" + root.path
            padding: 6
            selectByMouse: true
            selectedTextColor: Theme.accentInk
            selectionColor: Theme.link
            textFormat: TextEdit.PlainText
            width: root.half
            wrapMode: TextEdit.Wrap

            background: Rectangle {
                border.color: box.activeFocus ? Theme.accent : root.remark !== "" ? Theme.bad : Theme.line
                color: Theme.window
                radius: Theme.radius
            }

            Component.onCompleted: text = root.translation
            // Enter and Tab go on to the next text. Shift+Enter starts a new line.
            Keys.onPressed: event => {
                const goesBack = event.key === Qt.Key_Backtab;
                const enters = (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && !(event.modifiers & Qt.ShiftModifier);
                event.accepted = goesBack || enters || event.key === Qt.Key_Tab;
                if (event.accepted) {
                    root.commit();
                    nextItemInFocusChain(!goesBack).forceActiveFocus(Qt.TabFocusReason);
                }
            }
            onActiveFocusChanged: activeFocus ? root.focused() : root.commit()
            onTextChanged: if (activeFocus && text !== root.translation && root.typedPath === "")
                root.typedPath = root.path
        }
    }
    Row {
        spacing: Theme.gap
        visible: root.remark !== ""

        Paragraph {
            color: Theme.bad
            objectName: "remark:" + root.path
            text: root.remark
            width: root.width - (confirm.visible ? confirm.width + Theme.gap : 0)
        }
        PushButton {
            id: confirm

            flat: true
            height: 22
            objectName: "stillRight:" + root.path
            text: qsTr("Still right")
            visible: root.status === "outdated"

            onClicked: root.translated(root.path, box.text)
        }
    }
}

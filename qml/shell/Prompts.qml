import QtQuick
import QtQuick.Layouts
import Battlewright

// What the editor has to tell or ask.
Item {
    id: root

    required property Editor editor

    ImportPrompts {
        gameImport: root.editor.gameImport
    }
    Prompt {
        id: alert

        objectName: "alert"
    }
    Prompt {
        id: refusal

        message: qsTr("Mend the errors first. Click one to go to its field.")
        objectName: "exportRefusal"
        title: qsTr("The pack was not exported")
        width: 560

        ProblemView {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * 62, 340)
            problems: root.editor.problems

            onLeaving: refusal.close()
        }
    }
    Prompt {
        id: removal

        action: qsTr("Delete")
        objectName: "removal"

        onAccepted: root.editor.commands.remove()
    }
    Connections {
        function onAlerted(title: string, message: string) {
            alert.title = title;
            alert.message = message;
            alert.open();
        }

        target: root.editor.project
    }
    Connections {
        function onExportRefused() {
            refusal.open();
        }

        target: root.editor.files
    }
    Connections {
        function onRemovalQuestioned() {
            const form = root.editor.form;
            const names = Array.from(form.users()).map(user => user.label);
            const listed = names.slice(0, 12).join(", ") + (names.length > 12 ? qsTr(" and %1 more").arg(names.length - 12) : "");
            removal.title = qsTr("Delete %1?").arg(form.title);
            removal.message = qsTr("It is %1: ").arg(form.usage) + listed + ".\n\n" + qsTr("Each use becomes a problem until you choose something else there. Undo brings it back.");
            removal.open();
        }

        target: root.editor.commands
    }
}

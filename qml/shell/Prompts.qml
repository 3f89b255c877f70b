import QtQuick
import QtQuick.Layouts
import Battlewright

// The editor's messages and questions.
Item {
    id: root

    required property Editor editor

    ImportPrompts {
        gameImport: root.editor.gameImport
    }
    GameLinkPrompt {
        link: root.editor.gameLink
    }
    ExportPrompts {
        exporter: root.editor.files.exporter
    }
    CsvPrompt {
        csv: root.editor.sheets.csv
    }
    FolderPrompts {
        text: root.editor.text
    }
    BackupsPrompt {
        backups: root.editor.backups
    }
    ComparisonPrompt {
        comparison: root.editor.backups.comparison
    }
    UnsavedPrompt {
        files: root.editor.files
        project: root.editor.project
    }
    Prompt {
        id: alert

        objectName: "alert"
    }
    Prompt {
        id: refusal

        message: qsTr("Mend the errors first. Click one to go to its field.")
        objectName: "exportRefusal"
        title: qsTr("Nothing was exported")
        width: 560

        ProblemView {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * 62, 340)
            problems: root.editor.problems

            onLeaving: refusal.close()
        }
    }
    RemovalPrompt {
        id: removalPrompt

        removal: root.editor.findTools.removal
        several: root.editor.selection.count > 1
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
        // A change to the linked folder can move the selection, which is what the prompt would delete.
        function onSelected() {
            removalPrompt.close();
        }

        target: root.editor.selection
    }
    Connections {
        function onExportRefused() {
            refusal.open();
        }

        target: root.editor.files
    }
}

import QtQuick
import QtQuick.Layouts
import Battlewright

// An export's progress, and then its warnings.
Item {
    id: root

    required property Exporter exporter

    Prompt {
        id: progress

        dismissal: qsTr("Stop")
        message: qsTr("Preparing the art and sound. The next export reuses the drawings that have not changed.")
        objectName: "exportProgress"
        title: qsTr("Exporting %1").arg(root.exporter.fileName)

        onClosed: root.exporter.job.cancel()

        ProgressStrip {
            Accessible.name: progress.title
            Layout.fillWidth: true
            share: root.exporter.job.progress
        }
    }
    Prompt {
        id: warnings

        readonly property int count: root.exporter.warnings.length

        message: qsTr("Players may notice these. Click one to go to it.")
        objectName: "exportWarnings"
        title: qsTr("%1 was exported with %n warning(s)", "", count).arg(root.exporter.fileName)
        width: 600

        ReportLines {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * 70, 400)
            lines: warnings.visible ? root.exporter.warnings : []
            maxDetailLines: 3

            onFollowed: path => {
                warnings.close();
                root.exporter.reveal(path);
            }
        }
    }
    Connections {
        function onWarned() {
            warnings.open();
        }

        target: root.exporter
    }
    Connections {
        function onRunningChanged() {
            progress.visible = root.exporter.job.running;
        }

        target: root.exporter.job
    }
}

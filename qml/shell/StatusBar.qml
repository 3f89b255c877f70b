import QtQuick
import QtQuick.Layouts
import Battlewright

Rectangle {
    id: root

    required property Project project
    required property ProblemList problems
    required property FolderLink link

    readonly property string saving: {
        if (project.isAtRisk)
            return qsTr("not saved");
        if (project.writeBlocker !== "")
            return project.isReadOnly ? qsTr("read-only") : qsTr("edits cannot be saved");
        return project.lastEditFailed ? qsTr("the last change was not made") : qsTr("all changes saved");
    }

    signal problemsWanted

    color: Theme.panel
    implicitHeight: 26

    Rectangle {
        color: Theme.line
        height: 1
        width: parent.width
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: 10
        spacing: Theme.margin
        visible: root.project.isOpen

        Caption {
            Layout.maximumWidth: root.width / 3
            color: root.project.lastEditFailed || root.project.isAtRisk ? Theme.bad : Theme.dim
            elide: Text.ElideMiddle
            objectName: "saveStatus"
            text: root.project.fileName + " · " + root.saving
        }
        Caption {
            id: notice

            Layout.fillWidth: true
            color: Theme.good
            elide: Text.ElideMiddle
            objectName: "notice"
        }
        LinkStatus {
            link: root.link
        }
        PushButton {
            id: counts

            readonly property int errors: root.problems.errors
            readonly property int warnings: root.problems.warnings

            flat: true
            implicitHeight: 22
            objectName: "problemCounts"
            text: qsTr("%n error(s)", "", errors) + " · " + qsTr("%n warning(s)", "", warnings)

            onClicked: root.problemsWanted()

            contentItem: Caption {
                color: counts.errors > 0 ? Theme.bad : counts.warnings > 0 ? Theme.accent : Theme.dim
                text: counts.text
            }
        }
    }
    Timer {
        id: fading

        interval: 8000

        onTriggered: notice.text = ""
    }
    Connections {
        function onNoticed(message: string) {
            notice.text = message;
            fading.restart();
        }
        function onStateChanged() {
            notice.text = "";
        }

        target: root.project
    }
}

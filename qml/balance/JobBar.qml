import QtQuick
import Battlewright

// How far a job has come. It keeps its room while the job is idle, so that nothing jumps.
Rectangle {
    id: root

    required property BackgroundJob job

    Accessible.name: qsTr("%1% done").arg(Math.round(100 * job.progress))
    Accessible.role: Accessible.ProgressBar
    color: Theme.line
    implicitHeight: 4
    opacity: job.running ? 1 : 0
    radius: 2

    Rectangle {
        color: Theme.accent
        height: root.height
        radius: 2
        width: Math.max(4, root.width * root.job.progress)
    }
}

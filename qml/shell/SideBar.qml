pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Battlewright

// The kinds of record, with their counts. Its rows shrink so that all of them fit a small window.
Rectangle {
    id: root

    required property Selection selection

    readonly property var kinds: selection.kinds
    readonly property int current: kinds.findIndex(kind => kind.key === selection.kind.key)
    readonly property int sections: new Set(kinds.map(kind => kind.section)).size
    readonly property int rowHeight: Math.max(20, Math.min(30, (height - 10) / (kinds.length + sections)))

    signal picked

    function step(rows: int) {
        if (kinds[current + rows])
            selection.showKind(kinds[current + rows].key);
    }

    Accessible.name: qsTr("Kinds of record")
    Accessible.role: Accessible.List
    activeFocusOnTab: true
    color: Theme.panel

    Keys.onDownPressed: step(1)
    Keys.onUpPressed: step(-1)

    Flickable {
        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: column.height

        ScrollBar.vertical: ThinScrollBar {}

        Column {
            id: column

            padding: 6
            topPadding: 2

            Repeater {
                model: root.kinds

                Column {
                    id: entry

                    required property int index
                    required property var modelData
                    readonly property bool chosen: index === root.current

                    SectionLabel {
                        bottomPadding: Math.floor(root.rowHeight / 10)
                        height: root.rowHeight
                        leftPadding: 10
                        text: entry.modelData.section
                        verticalAlignment: Text.AlignBottom
                        visible: text !== root.kinds[entry.index - 1]?.section
                    }
                    T.AbstractButton {
                        id: button

                        Accessible.name: entry.modelData.plural
                        focusPolicy: Qt.NoFocus
                        height: root.rowHeight
                        hoverEnabled: true
                        leftPadding: 10
                        objectName: "kind:" + entry.modelData.key
                        rightPadding: count.width + 10
                        width: root.width - 12

                        onClicked: {
                            root.forceActiveFocus();
                            root.selection.showKind(entry.modelData.key);
                            root.picked();
                        }

                        background: Rectangle {
                            color: entry.chosen ? Theme.wash(Theme.accent) : Theme.raised
                            radius: Theme.radius
                            visible: entry.chosen || button.hovered

                            FocusRing {
                                opacity: 0.4
                                visible: entry.chosen && root.activeFocus
                            }
                        }
                        contentItem: PlainText {
                            color: entry.chosen ? Theme.accent : Theme.text
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: 10
                            text: entry.modelData.plural
                        }

                        Caption {
                            id: count

                            height: button.height
                            text: entry.modelData.key === "settings" ? "" : root.selection.counts[entry.modelData.key]
                            x: button.width - width - 8
                        }
                    }
                }
            }
        }
    }
}

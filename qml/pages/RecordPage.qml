pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Any record's page. Many groups of fields become tabs; a few stand one under another.
Item {
    id: root

    required property Form form
    required property Project project
    required property StructNode node
    required property string kind

    readonly property var sections: node.sections
    readonly property bool tabbed: sections.length > 3
    readonly property bool headed: !tabbed && sections.filter(section => section.title && section.common.length > 0).length > 1
    readonly property int margin: width < 460 ? 14 : 20

    PageHeader {
        id: header

        form: root.form
        node: root.node
        showsPicture: root.kind === "heroes" || root.kind === "enemies"
        width: root.width - 2 * root.margin
        x: root.margin
        y: 12
    }
    TabStrip {
        id: tabs

        current: root.node.currentSection
        faulty: root.sections.map(section => section.common.concat(section.rare).some(field => field.faulty))
        height: root.tabbed ? implicitHeight : 0
        titles: root.tabbed ? root.sections.map(section => section.title) : []
        visible: root.tabbed
        width: header.width
        x: root.margin
        y: header.y + header.height + 8

        onChosen: index => {
            root.project.commitTyping();
            root.node.currentSection = index;
            scroller.contentY = 0;
        }
    }
    PageScroller {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: tabs.y + tabs.height
        contentHeight: column.height

        Column {
            id: column

            bottomPadding: 24
            spacing: 18
            topPadding: 16
            width: header.width
            x: root.margin

            PageBanner {
                source: visible ? root.form.picture : ""
                visible: (root.kind === "backgrounds" || root.kind === "assets") && root.form.picture !== ""
                width: column.width
            }
            PushButton {
                objectName: "replaceFile"
                text: qsTr("Replace the file…")
                visible: root.kind === "assets"

                onClicked: root.form.replaceAssetFile()
            }
            Repeater {
                model: root.tabbed ? [root.sections[tabs.current]] : root.sections

                Column {
                    id: group

                    required property var modelData

                    spacing: 10

                    SectionLabel {
                        text: group.modelData.title
                        visible: root.headed && text !== "" && (group.modelData.common[0]?.label ?? text) !== text
                    }
                    FieldSection {
                        alone: root.tabbed
                        owner: root.node
                        section: group.modelData
                        width: column.width
                    }
                }
            }
        }
    }
}

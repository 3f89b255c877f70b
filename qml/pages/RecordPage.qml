pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Any record's page. Many groups of fields become tabs; a few stand one under another.
// A kind's own page is one of these with `panels`, named in PagePane:
//     RecordPage { panels: [PagePanel { tab: "Layers"; takes: ["layers"]; LayerStack {} }] }
Item {
    id: root

    required property Editor editor
    required property StructNode node
    required property string kind
    property list<PagePanel> panels
    property bool showsPicture: false
    property alias headerButtons: header.buttons
    property bool tabbed: node.sections.length > 3

    readonly property Form form: editor.form
    readonly property Project project: editor.project
    readonly property var taken: Array.from(panels).reduce((keys, panel) => keys.concat(panel.takes), [])
    // The record's groups of fields, then the tabs that only panels fill.
    readonly property var sections: {
        const all = Array.from(node.sections);
        for (const panel of Array.from(panels)) {
            if (!all.some(section => section.title === panel.tab))
                all.push({ "title": panel.tab, "common": [], "rare": [] });
        }
        return all;
    }
    // The sections' indexes in tab order. The notes stay last.
    readonly property var order: sections.map((section, index) => index).sort((left, right) => (sections[left].title === "Notes") - (sections[right].title === "Notes") || left - right)
    readonly property int current: Math.min(node.currentSection, sections.length - 1)
    readonly property bool headed: !tabbed && sections.filter(section => section.title && section.common.length > 0).length > 1
    readonly property int margin: width < 460 ? 14 : 20

    function untaken(fields: var): var {
        return Array.from(fields).filter(field => !taken.includes(field.name));
    }

    PageHeader {
        id: header

        form: root.form
        node: root.node
        showsPicture: root.showsPicture
        width: root.width - 2 * root.margin
        x: root.margin
        y: 12
    }
    TabStrip {
        id: tabs

        current: root.order.indexOf(root.current)
        faulty: root.order.map(index => root.sections[index].common.concat(root.sections[index].rare).some(field => field.faulty))
        height: root.tabbed ? implicitHeight : 0
        titles: root.tabbed ? root.order.map(index => qsTranslate("Fields", root.sections[index].title)) : []
        visible: root.tabbed
        width: header.width
        x: root.margin
        y: header.y + header.height + 8

        onChosen: index => {
            root.project.commitTyping();
            root.node.currentSection = root.order[index];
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

            Repeater {
                model: root.tabbed ? [root.sections[root.current]] : root.order.map(index => root.sections[index])

                Column {
                    id: group

                    required property var modelData

                    spacing: 14

                    SectionLabel {
                        text: qsTranslate("Fields", group.modelData.title)
                        visible: root.headed && text !== "" && (group.modelData.common[0]?.label ?? text) !== text
                    }
                    PanelStack {
                        panels: Array.from(root.panels).filter(panel => panel.tab === group.modelData.title && !panel.after)
                        width: column.width
                    }
                    FieldSection {
                        alone: root.tabbed
                        owner: root.node
                        section: ({ "title": group.modelData.title, "common": root.untaken(group.modelData.common), "rare": root.untaken(group.modelData.rare) })
                        width: column.width
                    }
                    PanelStack {
                        panels: Array.from(root.panels).filter(panel => panel.tab === group.modelData.title && panel.after)
                        width: column.width
                    }
                }
            }
        }
    }
}

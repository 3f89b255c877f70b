import QtQuick
import Battlewright

// One group of a struct's fields, with its rare ones folded away.
Column {
    id: root

    required property StructNode owner
    required property var section
    property bool nested: false
    // True if the section has a tab to itself. Rare fields are then not folded if there are no others.
    property bool alone: false

    readonly property bool onlyRare: section.common.length === 0
    readonly property bool folds: section.rare.some(node => node.applies) && !(alone && onlyRare)
    readonly property bool open: !folds || owner.openFolds.includes(section.title)

    spacing: nested ? 10 : 14

    FieldColumn {
        nested: root.nested
        nodes: root.section.common
        width: root.width
    }
    Fold {
        faulty: root.section.rare.some(node => node.faulty)
        objectName: "fold:" + root.section.title
        open: root.open
        text: root.onlyRare && root.section.title ? qsTranslate("Fields", root.section.title) : qsTr("More")
        visible: root.folds

        onClicked: root.owner.toggleFold(root.section.title)
    }
    FieldColumn {
        nested: root.nested
        nodes: root.open ? root.section.rare : []
        width: root.width
    }
}

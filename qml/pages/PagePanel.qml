import QtQuick

// A custom panel, shown beside the default form. List it in a RecordPage's `panels`. Its one child is created when its
// tab is shown, and is given the page's width.
QtObject {
    default property Component content
    // The title of the group of fields that the panel goes with. Any other title makes a new tab, and needs
    // QT_TRANSLATE_NOOP("Fields", …) around it. Either is in English.
    property string tab
    // The keys of the fields that it edits itself. The default form leaves them out.
    property var takes: []
    // If true, the panel goes below the group's fields instead of above them.
    property bool after: false
}

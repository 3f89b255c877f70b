import QtQuick

// Something of a page's own, shown beside the default form. List it in a RecordPage's `panels`.
// Its one child is made when its tab is shown, and is given the page's width.
QtObject {
    default property Component content
    // The title of the group of fields that it goes with. Any other title is a tab of its own.
    property string tab
    // The keys of the fields that it edits itself. The default form leaves them out.
    property var takes: []
    // It goes under the group's fields, not over them.
    property bool after: false
}

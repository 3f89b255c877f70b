import QtQuick
import Battlewright

// Dim text that wraps, and takes no room while it is blank.
Caption {
    elide: Text.ElideNone
    visible: text !== ""
    wrapMode: Text.Wrap
}

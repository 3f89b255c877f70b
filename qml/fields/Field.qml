import QtQuick
import Battlewright

// What FieldEditor tells every control, beside its `node`.
Item {
    // It is a chip in a sentence.
    property bool compact: false
    // It is inside a card or a panel already.
    property bool nested: false
    property color ink: Theme.link
}

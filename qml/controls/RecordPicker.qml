import QtQuick
import Battlewright

// A Picker of records, of which there may be thousands. Bind `offer` to what a RecordOffer gives for `query`.
Picker {
    required property var offer

    note: offer.leftOut > 0 ? qsTr("And %1 more. Type to find them.").arg(offer.leftOut.toLocaleString(Qt.locale("en"), "f", 0)) : ""
    options: offer.options
    pictures: true
    searches: false
}

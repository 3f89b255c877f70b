pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Its parent's tooltip, which is only made once it is wanted.
Opener {
    id: root

    property string text
    property bool wanted

    readonly property bool shown: wanted && text !== ""

    onShownChanged: shown ? open() : popup?.close()

    component: Hint {
        text: root.text
    }
}

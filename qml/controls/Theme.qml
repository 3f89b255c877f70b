pragma Singleton
import QtQuick

// Every colour, font and measure of the editor.
QtObject {
    readonly property color window: "#14161c"
    readonly property color panel: "#1b1e26"
    readonly property color raised: "#252935"
    readonly property color line: "#313646"
    readonly property color text: "#e6e8ee"
    readonly property color dim: "#9299ab"
    readonly property color accent: "#f0b44c"
    readonly property color link: "#6cb2ff"
    readonly property color good: "#6fcf97"
    readonly property color bad: "#f2766b"

    readonly property color accentInk: window // Text on the accent colour.
    readonly property color faint: "#636a7d"
    readonly property color tile: "#2e3450" // Behind thumbnails.
    readonly property color scrim: "#a0000000"

    readonly property string family: "Inter"
    readonly property string monoFamily: "monospace"
    readonly property int smallSize: 12
    readonly property int textSize: 13
    readonly property int headingSize: 14
    readonly property int titleSize: 21

    readonly property int controlHeight: 28
    readonly property int chipHeight: 22
    readonly property int radius: 6
    readonly property int cardRadius: 8
    readonly property int gap: 8
    readonly property int margin: 16

    // The see-through fill behind text of this colour, as on a chip.
    function wash(ink: color): color {
        return Qt.rgba(ink.r, ink.g, ink.b, 0.17);
    }
}

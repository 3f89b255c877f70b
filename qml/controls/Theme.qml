pragma Singleton
import QtQuick

// Every colour, font and measure of the editor.
QtObject {
    property bool light: false

    readonly property color window: light ? "#ffffff" : "#14161c"
    readonly property color panel: light ? "#f5f6f9" : "#1b1e26"
    readonly property color raised: light ? "#e8eaf0" : "#252935"
    readonly property color line: light ? "#d3d7e1" : "#313646"
    readonly property color text: light ? "#1c2029" : "#e6e8ee"
    readonly property color dim: light ? "#596175" : "#9299ab"
    readonly property color accent: light ? "#9a5200" : "#f0b44c"
    readonly property color link: light ? "#145bb8" : "#6cb2ff"
    readonly property color good: light ? "#17703f" : "#6fcf97"
    readonly property color bad: light ? "#b92c22" : "#f2766b"

    readonly property color accentInk: window // Text on the accent colour.
    readonly property color faint: light ? "#9aa1b2" : "#636a7d"
    readonly property color tile: light ? "#d8deee" : "#2e3450" // Behind thumbnails.
    readonly property color scrim: light ? "#601c2029" : "#a0000000"

    // Ready-made colours for content, which are the same in both themes.
    readonly property var swatches: [
        { "name": qsTr("White"), "code": "#ffffff" },
        { "name": qsTr("Yellow"), "code": "#ffe066" },
        { "name": qsTr("Orange"), "code": "#ff9a3c" },
        { "name": qsTr("Red"), "code": "#f0504a" },
        { "name": qsTr("Violet"), "code": "#b48cf0" },
        { "name": qsTr("Blue"), "code": "#4c8cf0" },
        { "name": qsTr("Ice"), "code": "#9fe4ff" },
        { "name": qsTr("Green"), "code": "#6fcf6f" },
        { "name": qsTr("Night"), "code": "#1a1626" }
    ]

    readonly property string family: "Inter"
    readonly property string monoFamily: Qt.platform.os === "windows" ? "Consolas" : "monospace"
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
        return Qt.rgba(ink.r, ink.g, ink.b, light ? 0.12 : 0.17);
    }
    // The hovered version of a fill colour.
    function hovered(fill: color): color {
        return light ? Qt.darker(fill, 1.06) : Qt.lighter(fill, 1.25);
    }
}

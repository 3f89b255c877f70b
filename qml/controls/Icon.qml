import QtQuick
import Battlewright

Image {
    property string name
    property color color: Theme.dim
    property int size: 16

    readonly property var paths: ({
        "add": "M8 3v10M3 8h10",
        "alignBottom": "M2.5 13.5h11M6 3v8h4V3z",
        "alignCentre": "M8 2v4M8 10v4M3 6h10v4H3z",
        "alignLeft": "M2.5 2.5v11M5 6h8v4H5z",
        "alignMiddle": "M2 8h4M10 8h4M6 3h4v10H6z",
        "alignRight": "M13.5 2.5v11M3 6h8v4H3z",
        "alignTop": "M2.5 2.5h11M6 5v8h4V5z",
        "back": "M13 8H3M7 4L3 8l4 4",
        "braces": "M6 3H5v4L3.5 8 5 9v4h1M10 3h1v4l1.5 1L11 9v4h-1",
        "check": "M3.5 8.5l3 3 6-7",
        "close": "M4 4l8 8M12 4l-8 8",
        "copy": "M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1",
        "down": "M4.5 6.5l3.5 3.5 3.5-3.5",
        "funnel": "M2.5 3.5h11L9.5 8.5v4.5l-3-1.5v-3z",
        "go": "M3 8h10M9 4l4 4-4 4",
        "grip": "M6 4h.1M10 4h.1M6 8h.1M10 8h.1M6 12h.1M10 12h.1",
        "muted": "M2 6h2.5L8 3v10L4.5 10H2zM11 6.2l3.6 3.6M14.6 6.2L11 9.8",
        "reset": "M3 3v3.5h3.5M3.3 6.5a5 5 0 1 1 .2 3.5",
        "right": "M6.5 4.5l3.5 3.5-3.5 3.5",
        "sliders": "M2.5 5h11M2.5 11h11M10 3v4M6 9v4",
        "sound": "M2 6h2.5L8 3v10L4.5 10H2zM10.7 6a3 3 0 0 1 0 4M12.7 4a6 6 0 0 1 0 8",
        "tune": "M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4",
        "trash": "M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9"
    })

    source: name ? "image://icon/" + color.toString().slice(-6) + "/" + paths[name] : ""
    sourceSize.height: size
    sourceSize.width: size
}

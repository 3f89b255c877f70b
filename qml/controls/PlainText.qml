import QtQuick
import Battlewright

// All text goes through this, so that nothing a designer types is read as markup.
Text {
    color: Theme.text
    elide: Text.ElideRight
    font.family: Theme.family
    font.pixelSize: Theme.textSize
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}

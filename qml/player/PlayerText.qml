import QtQuick
import BattlewrightPlayer

Text {
    required property Player player

    color: player.textColor
    elide: Text.ElideRight
    font.family: player.fontFamily
    horizontalAlignment: Text.AlignHCenter
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}

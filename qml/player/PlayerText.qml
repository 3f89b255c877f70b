import QtQuick
import BattlewrightPlayer

Text {
    required property Player player

    color: player.textColor
    elide: Text.ElideRight
    font.family: player.fontFamily
    fontSizeMode: wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.FixedSize
    horizontalAlignment: Text.AlignHCenter
    minimumPixelSize: Math.max(1, font.pixelSize * 0.7)
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}

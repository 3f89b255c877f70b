import QtQuick
import Battlewright

PlainText {
    font.pixelSize: Theme.headingSize
    font.weight: Font.DemiBold
}

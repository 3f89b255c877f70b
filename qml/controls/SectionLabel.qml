import QtQuick
import Battlewright

Caption {
    font.capitalization: Font.AllUppercase
    font.pixelSize: Theme.smallSize - 1
    font.weight: Font.DemiBold
}

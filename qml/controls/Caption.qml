import QtQuick
import Battlewright

PlainText {
    color: Theme.dim
    font.pixelSize: Theme.smallSize
}

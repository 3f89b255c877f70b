import QtQuick
import Battlewright

// Words between the chips of a FigureCard.
PlainText {
    color: Theme.dim
    height: Theme.chipHeight
}

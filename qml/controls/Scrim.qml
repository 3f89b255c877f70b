import QtQuick
import Battlewright

// Dims the window behind a question.
Rectangle {
    color: Theme.scrim
}

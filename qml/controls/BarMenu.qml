import QtQuick
import QtQuick.Controls.Basic
import Battlewright

Menu {
    // Grows for a language with longer words, but not without end for a long name.
    function fit() {
        let widest = 0;
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index).implicitWidth);
        implicitWidth = Math.max(300, Math.min(460, Math.ceil(widest) + 2 * padding));
    }

    implicitWidth: 300
    padding: 5

    onAboutToShow: fit()

    background: Card {
        border.color: Theme.faint
    }
    delegate: MenuRow {}
}

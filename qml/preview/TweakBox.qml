import QtQuick
import Battlewright

// Shows a number of the running battle, except while another is being typed.
TextBox {
    required property string value
    property bool typing: false

    signal entered(string typed)

    function showValue() {
        typing = false;
        text = value;
    }

    font.pixelSize: Theme.smallSize
    horizontalAlignment: TextInput.AlignRight
    implicitHeight: Theme.chipHeight
    implicitWidth: Math.max(50, Math.min(110, contentWidth + 14))
    leftPadding: 5
    rightPadding: 5

    Component.onCompleted: showValue()
    Keys.onEscapePressed: showValue()
    onActiveFocusChanged: if (activeFocus)
        selectAll()
    onEditingFinished: {
        if (!typing)
            return;
        const typed = text;
        showValue();
        entered(typed);
    }
    onTextEdited: typing = true
    onValueChanged: {
        if (typing)
            return;
        text = value;
        if (activeFocus)
            selectAll();
    }
}

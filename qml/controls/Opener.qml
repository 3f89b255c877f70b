import QtQuick
import QtQuick.Templates as T

// Makes its popup afresh each time that it is opened, so a page of fields pays nothing for popups that nobody opens.
Item {
    id: root

    property Component component
    property T.Popup popup

    function open() {
        if (popup?.visible)
            return;
        popup?.destroy();
        popup = component.createObject(root) as T.Popup;
        popup.open();
    }

    anchors.fill: parent
}

import QtQuick
import QtQuick.Layouts
import Battlewright

// One layer. Up and Down go to its neighbours, with Alt they move it, and Delete removes it.
Rectangle {
    id: root

    required property ListNode list
    required property StructNode node
    required property int index
    required property bool selected

    readonly property ScalarNode inFront: (node.tag ? node.fieldNode("in_front") : null) as ScalarNode
    readonly property string title: swatch.image?.title ?? (node.tag === "color" ? qsTr("Colour") : qsTr("Gradient"))
    readonly property string detail: {
        const amount = key => Number((node.fieldNode(key) as ScalarNode)?.text ?? 0);
        const parts = [];
        if (amount("scroll_x") !== 0 || amount("scroll_y") !== 0)
            parts.push(qsTr("scrolls"));
        if (amount("parallax") > 0)
            parts.push(qsTr("parallax %1%").arg(amount("parallax")));
        if (amount("opacity") < 100)
            parts.push(qsTr("opacity %1%").arg(amount("opacity")));
        return parts.join(" · ");
    }

    signal chosen
    signal neighbourWanted(int step)

    Accessible.description: detail
    Accessible.name: title
    Accessible.role: Accessible.ListItem
    activeFocusOnTab: selected || activeFocus
    border.color: activeFocus ? Theme.accent : "transparent"
    color: selected || grab.pressed ? Theme.raised : "transparent"
    objectName: "layer:" + index
    radius: Theme.radius
    z: grab.pressed ? 1 : 0

    transform: Translate {
        y: grab.travel
    }

    Keys.onPressed: event => {
        const step = event.key === Qt.Key_Up ? 1 : event.key === Qt.Key_Down ? -1 : 0;
        event.accepted = step !== 0 || event.key === Qt.Key_Delete;
        if (event.key === Qt.Key_Delete)
            list.remove(index);
        else if (step !== 0 && (event.modifiers & Qt.AltModifier))
            list.move(index, index + step);
        else if (step !== 0)
            neighbourWanted(step);
    }
    onActiveFocusChanged: if (activeFocus) chosen()

    MouseArea {
        id: grab

        property real grabbedAt
        property real travel: 0

        anchors.fill: parent
        preventStealing: true

        onCanceled: travel = 0
        onPositionChanged: mouse => travel = mapToGlobal(0, mouse.y).y - grabbedAt
        onPressed: mouse => {
            root.forceActiveFocus();
            grabbedAt = mapToGlobal(0, mouse.y).y;
        }
        onReleased: {
            const place = root.index - Math.round(travel / root.height);
            travel = 0;
            root.list.move(root.index, Math.max(0, Math.min(root.list.count - 1, place)));
        }
    }
    RowLayout {
        anchors.fill: parent
        anchors.margins: 4
        spacing: Theme.gap

        Icon {
            name: "grip"
        }
        PartSwatch {
            id: swatch

            Layout.fillHeight: true
            Layout.preferredWidth: 46
            node: root.node
        }
        PlainText {
            Layout.maximumWidth: root.width * 0.35
            color: root.node.faulty ? Theme.bad : Theme.text
            text: root.title
        }
        Caption {
            Layout.fillWidth: true
            text: root.detail
        }
        PushButton {
            checked: root.inFront.flag
            focusPolicy: Qt.NoFocus
            hint: qsTr("Whether it is drawn over the battlers.")
            horizontalPadding: 8
            implicitHeight: Theme.chipHeight
            objectName: "depth:" + root.index
            text: checked ? qsTr("In front") : qsTr("Behind")

            onClicked: root.inFront.toggle()
        }
    }
    Connections {
        function onFocusWanted() {
            root.chosen();
            root.forceActiveFocus();
        }

        target: root.node
    }
}

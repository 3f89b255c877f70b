import QtQuick
import QtQuick.Layouts
import Battlewright

// Chooses the party, the turn system, the language and the random seed. None of it changes the project.
RowLayout {
    id: root

    required property Preview preview

    spacing: 0

    PushButton {
        Accessible.name: qsTr("Party")
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(Math.ceil(implicitWidth), 170)
        flat: true
        horizontalPadding: 4
        hint: qsTr("The party that fights in this test.")
        objectName: "previewParty"
        text: root.preview.partyName

        onClicked: {
            parties.options = root.preview.parties();
            parties.open();
        }

        Picker {
            id: parties

            currentKey: root.preview.party

            onPicked: key => root.preview.party = key
        }
    }
    Caption {
        text: "·"
    }
    PushButton {
        Accessible.name: qsTr("Turn system")
        Layout.fillWidth: true
        Layout.maximumWidth: Math.ceil(implicitWidth)
        flat: true
        horizontalPadding: 4
        hint: qsTr("The turn system for this test. The rules stay as they are.")
        objectName: "previewTurns"
        text: root.preview.turnsName

        onClicked: turnSystems.open()

        Picker {
            id: turnSystems

            currentKey: root.preview.turns
            options: root.preview.turnSystems()

            onPicked: key => root.preview.turns = key
        }
    }
    Caption {
        text: "·"
    }
    PushButton {
        Accessible.name: qsTr("Language")
        flat: true
        horizontalPadding: 4
        hint: qsTr("The language that the game is shown in.")
        objectName: "previewLanguage"
        text: root.preview.languageLabel

        onClicked: {
            languages.options = root.preview.languages();
            languages.open();
        }

        Picker {
            id: languages

            currentKey: root.preview.language

            onPicked: key => root.preview.language = key
        }
    }
    Caption {
        rightPadding: 6
        text: qsTr("·  seed")
    }
    TextBox {
        id: seed

        Accessible.name: qsTr("Seed")
        implicitHeight: 24
        implicitWidth: Math.min(100, Math.max(34, contentWidth + 20))
        objectName: "previewSeed"
        text: root.preview.seedText
        validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,20}/
        }

        onEditingFinished: {
            root.preview.seedText = text;
            text = Qt.binding(() => root.preview.seedText);
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

BarMenu {
    id: root

    required property EditorLanguage language

    //: Keep the English word too, for someone who cannot read this language.
    title: qsTr("Language")

    Repeater {
        model: root.language.options

        MenuRow {
            required property var modelData

            keys: modelData.key === root.language.chosen ? "✓" : ""
            objectName: "editorLanguage:" + modelData.key
            text: modelData.label

            onTriggered: {
                root.dismiss();
                root.language.choose(modelData.key);
            }
        }
    }
    MenuGap {}
    MenuRow {
        objectName: "correctTranslation"
        text: qsTr("Correct a translation…")

        onTriggered: root.language.explainCorrecting()
    }
}

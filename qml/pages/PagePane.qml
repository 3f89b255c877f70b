pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Item {
    id: root

    required property Editor editor

    readonly property StructNode record: editor.form.root
    // The kinds that have a page of their own. Each is a RecordPage with panels.
    readonly property var pages: ({
        "animations": "AnimationPage.qml",
        "assets": "AssetPage.qml",
        "backgrounds": "BackgroundPage.qml",
        "classes": "ClassPage.qml",
        "elements": "ElementPage.qml",
        "enemies": "EnemyPage.qml",
        "heroes": "HeroPage.qml",
        "items": "SkillPage.qml",
        "languages": "LanguagePage.qml",
        "menus": "MenuPage.qml",
        "routes": "RoutePage.qml",
        "rules": "RulesPage.qml",
        "screens": "ScreenPage.qml",
        "sequences": "SequencePage.qml",
        "skills": "SkillPage.qml",
        "skins": "SkinPage.qml",
        "troops": "TroopPage.qml",
    })

    // A page is created for one record and destroyed with it, so that its controls never see their node change.
    Repeater {
        model: root.record ? [root.record] : []

        Loader {
            required property StructNode modelData

            height: root.height
            width: root.width

            Component.onCompleted: {
                const kind = root.editor.selection.kind.key;
                setSource(root.pages[kind] ?? "RecordPage.qml", { "editor": root.editor, "node": modelData, "kind": kind });
            }
        }
    }
    FirstRecordPage {
        anchors.fill: parent
        editor: root.editor
        visible: !root.record
    }
}

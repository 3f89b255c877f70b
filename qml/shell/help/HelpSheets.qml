import QtQuick
import Battlewright

// What the Help menu opens.
Item {
    id: root

    required property Commands commands

    HelpSheet {
        lines: [
            [qsTr("1. Enemies"), qsTr("Press + New, name it, and click its picture to choose a sprite. The card above its stats says how many hits it will last.")],
            [qsTr("2. AI and Phases"), qsTr("Add a rule, and pick a skill or type a new one's name. A phase gives it other rules once its life is low.")],
            [qsTr("3. Skills"), qsTr("A skill is a list of steps: damage, add a state, play an animation. The preview performs it as you edit.")],
            [qsTr("4. New troop with it"), qsTr("That button, under the enemy's name, makes the fight. Choose its background, and drag in more enemies.")],
            [qsTr("5. The preview"), qsTr("Click the stage to fight, or press Auto. The forecast says how often the party wins.")],
            [qsTr("6. Export page"), qsTr("Writes one file that a tester plays in a browser. Export pack is for your game. Every change is already saved, and Ctrl+Z takes it back.")]
        ]
        objectName: "firstFightSheet"
        opener: root.commands.firstFight
        termWidth: 150
        title: qsTr("Your first fight")
    }
    HelpSheet {
        family: Theme.monoFamily
        lines: [
            ["a.atk * 3 - b.def", qsTr("a is the user and b the target.")],
            ["b.hp / b.hpMax", qsTr("A pool as it stands, and when it is full.")],
            ["Math.max(1, a.atk - b.def)", qsTr("Never less than 1.")],
            ["a.level > 9 ? 80 : 40", qsTr("80 if the test holds, and otherwise 40.")],
            ["alive(enemies) < 3", qsTr("A test, for a condition.")]
        ]
        message: qsTr("A plain number is a formula too. In any formula, Ctrl+Space lists every word that it may use, with its meaning.")
        objectName: "formulaSheet"
        opener: root.commands.formulaHelp
        termWidth: 230
        title: qsTr("Writing formulas")
    }
    HelpSheet {
        lines: [
            [qsTr("Tab, Space"), qsTr("Go to the next control; press it.")],
            [qsTr("Up, Down"), qsTr("Step a number. Shift is ten times as fast.")],
            ["Esc", qsTr("Bring back what a field held, or close a picker.")],
            ["Ctrl+Space", qsTr("List the words that a formula may use.")],
            [qsTr("Ctrl+click, Shift+click"), qsTr("In the list: select several records, to duplicate, tag, move or delete.")],
            ["Alt+Up, Alt+Down", qsTr("Move the records, or the step that has the focus.")],
            ["Ctrl+C, X, V, D", qsTr("On a step's grip: copy, cut, paste below, duplicate.")],
            ["Alt+T", qsTr("Tune the number that has the focus to a win rate.")],
            ["F, H, Delete", qsTr("On a troop's stage: flip, hide, take off.")],
            ["Ctrl+D", qsTr("In the table: fill down. Typing ×1.1 or +5 changes the selection.")],
            ["F6, F7", qsTr("Play the preview with the keys; go to its timeline.")]
        ]
        message: qsTr("The menus show their own keys, and Ctrl+K finds any command. These are the others.")
        objectName: "keySheet"
        opener: root.commands.keyHelp
        termWidth: 150
        title: qsTr("Keys")
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Who uses the skills, and on whom, for the columns that read `damage` or `healing`.
Row {
    id: root

    required property TableColumns columns

    spacing: 6

    Caption {
        height: Theme.chipHeight
        text: qsTr("One hit without luck, by")
    }
    Dropdown {
        Accessible.name: qsTr("User")
        compact: true
        objectName: "trialUser"
        text: root.columns.user.label

        onClicked: users.open()

        Opener {
            id: users

            component: Picker {
                currentKey: root.columns.user.key
                options: root.columns.battlers()
                pictures: true

                onPicked: key => root.columns.chooseBattlers(key, root.columns.target.key)
            }
        }
    }
    Caption {
        height: Theme.chipHeight
        text: qsTr("on")
    }
    Dropdown {
        Accessible.name: qsTr("Target")
        compact: true
        objectName: "trialTarget"
        text: root.columns.target.label

        onClicked: targets.open()

        Opener {
            id: targets

            component: Picker {
                currentKey: root.columns.target.key
                options: root.columns.battlers()
                pictures: true

                onPicked: key => root.columns.chooseBattlers(root.columns.user.key, key)
            }
        }
    }
}
